import { EventEmitter } from 'node:events';
import { setTimeout as sleep, setImmediate as tick } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { startGame } from '../../source/engine/game.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { placeFleets } from '../../source/match/match.js';
import { humanSeats, makeSetup } from '../../source/modes/setup.js';
import { openRealBoard } from '../../source/practice/real-board.js';
import { agentNames, openAgents } from '../../source/session/start.js';
import { App } from '../../source/ui/app.js';
import { wheelAsKey } from '../../source/ui/terminal/mouse.js';
import { inProcess } from '../../source/worker/client.js';
import { sessionAt } from './sessions.js';

const keys = {
	up: '\x1b[A',
	down: '\x1b[B',
	right: '\x1b[C',
	left: '\x1b[D',
	enter: '\r',
	escape: '\x1b[27u',
	tab: '\t',
	backtab: '\x1b[Z',
	backspace: '\x7f',
	pageup: '\x1b[5~',
	pagedown: '\x1b[6~',
	home: '\x1b[H',
	end: '\x1b[F',
};

/** Renders the app at a route. Without `pace`, computers reply at once. */
export async function openApp(start, { columns = 80, rows = 24, colours = 0, ascii = false, pace = 0 } = {}) {
	const clicks = new EventEmitter().setMaxListeners(0);
	let held = Promise.resolve();
	const holdKeys = (until) => {
		held = until;
	};
	const ink = render(
		<App
			start={start}
			runTask={inProcess}
			capabilities={{ colours, ascii }}
			clicks={clicks}
			pace={pace}
			holdKeys={holdKeys}
		/>,
	);
	onTestFinished(ink.unmount);
	const settle = async () => {
		await tick();
		await held;
		await tick();
	};
	const app = {
		// A bell, or what is sent to the clipboard, is written by itself, and is no frame.
		frame: () => ink.frames.findLast((frame) => !frame.endsWith('\x07')),
		copied: () =>
			ink.frames
				.filter((frame) => frame.startsWith('\x1b]52;c;'))
				.map((frame) => Buffer.from(frame.slice(7, -1), 'base64').toString()),
		bells: () => ink.frames.filter((frame) => frame === '\x07').length,
		async resize(width, height) {
			Object.defineProperty(ink.stdout, 'columns', { value: width, configurable: true });
			ink.stdout.rows = height;
			ink.stdout.emit('resize');
			await settle();
			await settle();
		},
		/** Each argument is the name of a key, or text to type. */
		async press(...typed) {
			for (const key of typed.flatMap((text) => keys[text] ?? [...text])) {
				ink.stdin.write(key);
				await settle();
			}
			return app.frame();
		},
		async paste(text) {
			ink.stdin.write(`\x1b[200~${text}\x1b[201~`);
			await settle();
			return app.frame();
		},
		async wheel(...arrows) {
			for (const arrow of arrows) {
				ink.stdin.write(wheelAsKey(`\x1b[<${64 + ['up', 'down', 'left', 'right'].indexOf(arrow)};1;1M`));
				await settle();
			}
			return app.frame();
		},
		async click(x, y, button = 'left') {
			clicks.emit('click', { x, y, button });
			await settle();
			await settle();
			return app.frame();
		},
		/** Presses the left button at the first place, and lets go at the last. */
		async drag(from, ...path) {
			await app.click(...from);
			for (const [place, [x, y]] of [...path, path.at(-1) ?? from].entries()) {
				clicks.emit('drag', { x, y, isDrop: place === path.length });
				await settle();
			}
			return app.frame();
		},
		/** Clicks the last place where a text stands. */
		clickOn(text) {
			const lines = app.frame().split('\n');
			const y = lines.findLastIndex((line) => line.includes(text));
			return app.click(lines[y].lastIndexOf(text), y);
		},
		/** Moves down a list to an entry, and selects it. */
		async choose(name) {
			for (let tries = 0; !app.frame().includes(`${ascii ? '>' : '▶'} ${name}`); tries++) {
				if (tries > 30) throw new Error(`There is no ${name} in:\n${app.frame()}`);
				await app.press('down');
			}
			return app.press('enter');
		},
		async until(pattern) {
			for (let tries = 0; !pattern.test(app.frame()); tries++) {
				if (tries > 5000) throw new Error(`Never saw ${pattern} in:\n${app.frame()}`);
				await sleep(2);
			}
			await settle();
			return app.frame();
		},
	};
	await settle();
	await app.resize(columns, rows);
	return app;
}

export const openAdviser = (rules, options) => openApp({ screen: 'adviser', board: openRealBoard(rules) }, options);

/** A battle against seeded opponents, or from a given position. */
export async function openBattle(
	ruleSet,
	{ game, rules = game?.opening.rules ?? ruleSets[ruleSet], opponents, choices, ...options } = {},
) {
	const setup = { ...makeSetup(ruleSet, rules, { seed: 'test', opponents }), ...choices };
	const agents = await openAgents(setup, { runTask: inProcess });
	const start =
		game ?? unwrap(startGame(rules, await placeFleets(rules, agents, agentNames(setup)), humanSeats(setup)));
	const { session, model } = await sessionAt(setup, start, agents);
	return { ...(await openApp({ screen: 'battle', session }, options)), model };
}
