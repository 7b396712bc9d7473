// Adds Ink to the app of app.ts, for snapshots and for whatever depends on where things are drawn.
import { EventEmitter } from 'node:events';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { App } from '../../source/ui/app.js';
import { wheelAsKey } from '../../source/ui/terminal/mouse.js';
import { battleOf, keysIn, openApp } from './app.js';

const sequences = {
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

function mount(store, clicks) {
	const ink = render(null);
	// The library's terminal is 100 columns wide, and Ink would cut a wider frame off.
	Object.defineProperty(ink.stdout, 'columns', { get: () => store.model().viewport.width });
	ink.stdout.emit('resize');
	ink.rerender(<App store={store} clicks={clicks} />);
	return ink;
}

/** Renders an app's model once, as it stands. */
export function frameOf({ store }) {
	const ink = mount(store, new EventEmitter());
	const frame = ink.lastFrame();
	ink.unmount();
	return frame;
}

/** Presses keys with no renderer, waits for the coach, and then renders once. */
export async function frameAfter(app, ...typed) {
	await app.press(...typed);
	await app.idle();
	return frameOf(app);
}

/** Opens the app as `openApp` does, but inputs go through Ink, and each gives the frame that follows. */
export async function renderApp(at, options) {
	const app = await openApp(at, options);
	const clicks = new EventEmitter().setMaxListeners(0);
	const ink = mount(app.store, clicks);
	onTestFinished(ink.unmount);
	const frame = () => ink.lastFrame();
	async function write(texts) {
		for (const text of texts) {
			ink.stdin.write(text);
			await app.settle();
		}
		return frame();
	}
	async function point(type, event) {
		clicks.emit(type, event);
		await app.settle();
		return frame();
	}
	const drawn = {
		...app,
		frame,
		press: (...typed) => write(keysIn(typed).map((key) => sequences[key] ?? key)),
		paste: (text) => write([`\x1b[200~${text}\x1b[201~`]),
		wheel: (...arrows) =>
			write(arrows.map((arrow) => wheelAsKey(`\x1b[<${64 + ['up', 'down', 'left', 'right'].indexOf(arrow)};1;1M`))),
		async resize(columns, rows) {
			app.store.dispatch({ type: 'resize', columns, rows });
			ink.stdout.emit('resize');
			await app.settle();
			return frame();
		},
		click: (x, y, button = 'left') => point('click', { x, y, button }),
		/** Presses the left button at the first place, and lets go at the last. */
		async drag(from, ...path) {
			await drawn.click(...from);
			for (const [place, [x, y]] of [...path, path.at(-1) ?? from].entries())
				await point('drag', { x, y, isDrop: place === path.length });
			return frame();
		},
		/** Clicks the last place where a text stands. */
		clickOn(text) {
			const lines = frame().split('\n');
			const y = lines.findLastIndex((line) => line.includes(text));
			return drawn.click(lines[y].lastIndexOf(text), y);
		},
		choose: (name) => app.choose(name).then(frame),
		advance: (milliseconds) => app.advance(milliseconds).then(frame),
		until: (wanted) =>
			app
				.until(wanted instanceof RegExp ? () => wanted.test(frame()) : wanted)
				.then(frame, (error) => Promise.reject(new Error(`Never saw ${wanted} in:\n${frame()}`, { cause: error }))),
	};
	await app.settle();
	return drawn;
}

export async function renderBattle(ruleSet, options) {
	const battle = await battleOf(ruleSet, options);
	return Object.assign(await renderApp(battle, options), { model: battle.model });
}

export const renderAdviser = (rules, options) => renderApp({ type: 'real-board', rules }, options);
