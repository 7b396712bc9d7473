import { printable } from '../engine/text.js';

/** Prints a result: as JSON for programs, or as lines for people. */
export function print(asJson: boolean | undefined, result: object, lines: () => readonly string[]): void {
	process.stdout.write(`${asJson ? JSON.stringify(result, null, 2) : lines().join('\n')}\n`);
}

export function warn(message: string): void {
	process.stderr.write(`warning: ${printable(message, 500)}\n`);
}
