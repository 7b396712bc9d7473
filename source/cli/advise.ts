import { adviceFor } from '../coach/advice.js';
import { requestFor } from '../coach/adviser.js';
import { readShotList } from '../coach/shot-list.js';
import { makeCell } from '../engine/notation.js';
import { InputError } from '../engine/result.js';
import { fileError, readText, textOf } from '../storage/read.js';
import { adviceLines, isCounted, layoutsOf, oddsLines } from '../text/advice.js';
import { countOf, cyrillicAdvice, readingOf, warningsOf } from '../text/shot-list.js';
import { type DisplayFlags, runFrontEnd } from './display.js';
import { print, warn } from './output.js';
import { type RuleFlags, rulesFrom } from './rule-flags.js';

export type AdviseFlags = RuleFlags &
	DisplayFlags & { readonly json?: boolean; readonly against?: 'people' | 'random' };

const mostMegabytes = 1;
const mostWarnings = 5;

export async function advise(given: string | undefined, flags: AdviseFlags): Promise<void> {
	const rules = rulesFrom(flags, 2);
	if (given === undefined && process.stdin.isTTY && !flags.json)
		return runFrontEnd({ type: 'real-board', rules, hider: flags.against }, flags);
	const file = given === '-' ? undefined : given;
	const list = readShotList(rules, file === undefined ? await readInput() : readText(file, mostMegabytes));
	if (!list.ok) {
		const message = `Line ${list.line}: ${list.message}`;
		throw file === undefined ? new InputError(message) : fileError(file, message);
	}
	for (const warning of warningsOf(list.value, mostWarnings)) warn(warning);
	const advice = adviceFor(requestFor(list.value.knowledge, flags.against ?? 'random'));
	const reading = readingOf(list.value);
	const { size } = rules;
	const result = {
		best: advice.best && makeCell(rules, advice.best),
		salvo: rules.salvo && advice.plan.map((cell) => makeCell(rules, cell)),
		odds: Array.from({ length: size }, (_, row) => advice.odds.slice(row * size, (row + 1) * size)),
		exact: isCounted(advice),
		layouts: isCounted(advice) ? layoutsOf(advice) : undefined,
		shots: list.value.history.length,
		reading: reading ?? undefined,
	};
	print(flags.json, result, () =>
		[
			countOf(list.value),
			reading,
			...oddsLines(rules, advice),
			'',
			...adviceLines(rules, advice),
			cyrillicAdvice(list.value, advice),
		].filter((line) => line !== null),
	);
}

async function readInput(): Promise<string> {
	const chunks: Buffer[] = [];
	let size = 0;
	for await (const chunk of process.stdin) {
		size += chunk.length;
		if (size > mostMegabytes * 2 ** 20)
			throw new InputError(`The input is larger than the limit of ${mostMegabytes} MB.`);
		chunks.push(chunk);
	}
	return textOf(Buffer.concat(chunks));
}
