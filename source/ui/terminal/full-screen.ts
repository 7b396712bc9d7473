import { Writable } from 'node:stream';
import type { Size } from '../../layout/viewport.js';
import { mouseOff, mouseOn } from './mouse.js';
import { Painter, type Paper } from './painter.js';

/** These are the second screen, no cursor, no wrapping at the margin, and bracketed paste. */
const [modesOn, modesOff] = ['\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h', '\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h'];

/** GNU Screen and mosh have no second screen, and would leave the last frame under the shell's prompt. */
const wipe = '\x1b[m\x1b[H\x1b[J';

/** A terminal that knows these shows a frame all at once. */
const [frameStart, frameEnd] = ['\x1b[?2026h', '\x1b[?2026l'];

/** How the terminal should be just now. */
export type Wishes = { readonly size: Size; readonly paper: Paper; readonly hasMouse: boolean };

/** Owns the real terminal: its modes, and every byte of each frame. Ink only hands it whole frames. */
export class FullScreen {
	/** Ink takes this for its standard output. */
	readonly frames: NodeJS.WriteStream;
	readonly #wishes: () => Wishes;
	readonly #painter = new Painter();
	#frame = '';
	#isOpen = false;
	#hasMouse = false;
	#due: NodeJS.Immediate | undefined;

	constructor(wishes: () => Wishes) {
		this.#wishes = wishes;
		const stream = new Writable({
			decodeStrings: false,
			write: (frame: string, _, done): void => {
				// Ink also writes nothing at all, to learn when its output has been flushed.
				if (frame !== '') this.#show(frame);
				done();
			},
		});
		const sides = { columns: { get: () => wishes().size.width }, rows: { get: () => wishes().size.height } };
		this.frames = Object.defineProperties(stream, sides) as NodeJS.WriteStream;
	}

	enter(): void {
		// In the background this stops the process until `fg`.
		whileKillable(() => process.stdin.setRawMode(true));
		process.stdout.write(modesOn);
		this.#isOpen = true;
		process.on('SIGTSTP', this.suspend);
	}

	leave(): void {
		if (!this.#isOpen) return;
		process.off('SIGTSTP', this.suspend);
		const mouse = this.#hasMouse ? mouseOff : '';
		[this.#isOpen, this.#hasMouse] = [false, false];
		try {
			process.stdout.write(mouse + wipe + modesOff);
			process.stdin.setRawMode(false);
		} catch {
			// After a hang-up there is no terminal left to restore.
		}
	}

	/** Draws every cell again, over whatever the terminal has rewrapped or left behind, or another program has printed. */
	repaint(): void {
		this.#painter.forget();
		this.#show(this.#frame);
	}

	readonly suspend = (): void => {
		if (process.platform === 'win32') return;
		this.leave();
		// The whole process group, or the shell would go on waiting for npx. This returns after `fg`.
		whileKillable(() => process.kill(0, 'SIGTSTP'));
		this.enter();
		this.repaint();
		// The window may have changed size in the meantime.
		process.kill(process.pid, 'SIGWINCH');
	};

	/** One key can make several frames, of which only the last is sent. The very first waits for nothing. */
	#show(frame: string): void {
		const isFirst = this.#frame === '';
		this.#frame = frame;
		if (isFirst) this.#send();
		else this.#due ??= setImmediate(() => this.#send());
	}

	#send(): void {
		this.#due = undefined;
		if (!this.#isOpen) return;
		const { size, paper, hasMouse } = this.#wishes();
		const mouse = hasMouse === this.#hasMouse ? '' : hasMouse ? mouseOn : mouseOff;
		const changes = mouse + this.#painter.paint(this.#frame, size, paper);
		this.#hasMouse = hasMouse;
		if (changes !== '') process.stdout.write(frameStart + changes + frameEnd);
	}
}

/** A stopped process runs no handler, so `kill` can end it only while it has none. Nothing needs cleaning up by then. */
function whileKillable(mayStop: () => void): void {
	const signals = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
	const listeners = signals.map((signal) => process.listeners(signal));
	for (const signal of signals) process.removeAllListeners(signal);
	try {
		mayStop();
	} finally {
		for (const [place, signal] of signals.entries()) for (const each of listeners[place]) process.on(signal, each);
	}
}
