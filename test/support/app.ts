// Drives the model and its runtime with no renderer. Nothing here waits for the clock: `advance` moves it.
import { setTimeout as sleep, setImmediate as tick } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { selectedIn } from '../../source/app/core/list.js';
import { captionsOf, contextOf, initialModel, topOf } from '../../source/app/model.js';
import { logicOf } from '../../source/app/screens.js';
import { isStrategyName } from '../../source/bots/strategies.js';
import { startGame } from '../../source/engine/game.js';
import { parseCell } from '../../source/engine/notation.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { viewportOf } from '../../source/layout/viewport.js';
import { placeFleets } from '../../source/match/match.js';
import { humanSeats, makeSetup } from '../../source/modes/setup.js';
import { open } from '../../source/runtime/open.js';
import { startRuntime } from '../../source/runtime/runtime.js';
import { agentNames, openAgents } from '../../source/session/start.js';
import { readSettings } from '../../source/storage/settings.js';
import { inProcess } from '../../source/worker/client.js';
import { sessionAt } from './sessions.js';

const keyNames = 'up down right left enter escape tab backtab backspace pageup pagedown home end'.split(' ');

/** Each text is the name of a key, or characters to type. */
export const keysIn = (typed) => typed.flatMap((text) => (keyNames.includes(text) ? text : [...text]));

const starts = ['new-game', 'saved-game', 'past-game', 'daily', 'friend', 'campaign', 'puzzles', 'real-board'];

/** Says whether a person is waiting on this screen for a built-in computer. A watched game runs in the background. */
function awaitsComputer(screen) {
	if (screen.type === 'hand-over') return screen.name === null;
	if (screen.type !== 'battle') return false;
	const { view, viewer, lineup } = screen.game;
	return viewer !== null && !view.outcome && isStrategyName(lineup.seats[view.turn]);
}

/**
 * Opens the app at the menu, at a `Start`, or at something that is `Opened` already. The pace is instant unless another
 * is named, or null leaves it to the settings. At any other, a computer replies only when the player has typed ahead.
 * `services` takes over commands. No test reaches the real clipboard.
 */
export async function openApp(
	at = null,
	{ columns = 80, rows = 24, ascii = false, colours = 0, display, pace = 'instant', services } = {},
) {
	const opened = starts.includes(at?.type) ? await open(at, inProcess) : at;
	const kept = readSettings();
	const settings = { ...kept.settings, pace: pace ?? kept.settings.pace };
	const first = initialModel(
		{ ...kept, settings },
		{ colours, needsAscii: ascii, ...display },
		viewportOf(columns, rows),
	);
	const [written, copied] = [[], []];
	let [now, timers, failure, hasQuit, isClosed] = [0, [], null, false, false];
	const store = startRuntime(first, opened, {
		// A replay would otherwise go on judging its turns during the next test.
		runTask: (...task) => (isClosed ? new Promise(() => {}) : inProcess(...task)),
		write: (text) => written.push(text),
		quit: () => (hasQuit = true),
		fail: (error) => (failure ??= error),
		clock: () => now,
		services: {
			wait: ({ milliseconds }) =>
				milliseconds === 0 ? tick() : new Promise((end) => timers.push({ end, at: now + milliseconds })),
			pace: (wanted, { holding }) =>
				holding.pacer.set({ ...wanted, milliseconds: pace === 'instant' ? 0 : wanted.milliseconds && 1e9 }),
			copy: (text) => copied.push(text) > 0,
			...services,
		},
	});
	onTestFinished(async () => {
		await store.close();
		isClosed = true;
		if (failure) throw failure;
	});

	const isUnpaced = ({ command }) => command.type === 'pace' && (pace === 'instant' || !command.input.milliseconds);
	const isDue = ({ screen, asked }) => awaitsComputer(screen) && asked.some(isUnpaced);
	const isWorking = ({ command, isAnswered }) =>
		!isAnswered && !(command.type === 'wait' && command.input.milliseconds);
	async function waitWhile(isBusy, complaint) {
		for (let tries = 0; !failure && isBusy(); tries++) {
			if (tries > 30_000) throw new Error(`${complaint} in:\n${app.text()}`);
			await sleep(1);
		}
		if (failure) throw failure;
	}

	const app = {
		store,
		state: store.model,
		screen: () => topOf(store.model()).screen,
		/** The types of the screens on the stack, from the menu up. */
		stack: () => store.model().stack.map(({ screen }) => screen.type),
		hasQuit: () => hasQuit,
		timers: () => timers.length,
		bells: () => written.filter((text) => text === '\x07').length,
		written: () => written.join(''),
		copied: () => copied,
		/** The page of the list or the form that is on show. */
		page() {
			const { list, form } = logicOf(app.screen());
			return (list ?? form)?.(app.screen(), contextOf(store.model()));
		},
		selected: () => selectedIn(app.page(), app.screen()),
		/** All the words that the model gives for the top screen: its title and status, its page, its notice and its keys. */
		text() {
			const { title, status, notice, keys } = captionsOf(store.model());
			const page = app.page();
			const entry = (it) =>
				`${it === selectedIn(page, app.screen()) ? '▶ ' : ''}${[it.name, it.tag?.text, it.summary].filter(Boolean).join('  ')}`;
			return [
				`${title}  ${status ?? ''}`,
				...(page?.groups?.flatMap((group) => [group.title, ...group.options.map(entry)]) ?? []),
				...(page?.rows
					? [
							page.heading,
							...page.rows.map((it, row) => `${row === app.screen().row ? '▶ ' : ''}${it.label}  ${it.value}`),
						]
					: []),
				notice?.text ?? '',
				keys.map(({ name, meaning }) => `${name} ${meaning}`).join('  '),
			].join('\n');
		},
		/** Waits until no reply is awaited, and a computer that is due has had its turn. */
		async settle() {
			await tick();
			await waitWhile(() => store.model().pendingReplies > 0 || store.model().stack.some(isDue), 'No reply came');
			await tick();
			if (failure) throw failure;
		},
		/** Waits for the coach too, so that only the clock or an input can change the model. */
		async idle() {
			await app.settle();
			await waitWhile(() => store.model().stack.some(({ asked }) => asked.some(isWorking)), 'A task never ended');
			await app.settle();
			return app.text();
		},
		async send(...messages) {
			for (const message of messages) {
				store.dispatch(message);
				await app.settle();
			}
			return app.text();
		},
		press: (...typed) => app.send(...keysIn(typed).map((key) => ({ type: 'key', key }))),
		/** Sends all the keys before anything has had time to answer the first. */
		async typeAhead(...typed) {
			for (const key of keysIn(typed)) store.dispatch({ type: 'key', key });
			await app.settle();
			return app.text();
		},
		paste: (text) => app.send({ type: 'paste', text }),
		wheel: (...arrows) => app.send(...arrows.map((key) => ({ type: 'wheel', key }))),
		resize: (width, height) => app.send({ type: 'resize', columns: width, rows: height }),
		clickCell: (name, side, button = 'left') =>
			app.send({ type: 'click', side, button, cell: unwrap(parseCell({ ...ruleSets.classic, size: 26 }, name)) }),
		/** Moves down a list or a form to an entry, and selects it. Any further names are chosen in the lists that follow. */
		async choose(name, ...further) {
			for (let tries = 0; !app.text().includes(`▶ ${name}`); tries++) {
				if (tries > 30) throw new Error(`There is no ${name} in:\n${app.text()}`);
				store.dispatch({ type: 'key', key: 'down' });
			}
			const text = await app.press('enter');
			return further.length > 0 ? app.choose(...further) : text;
		},
		async advance(milliseconds) {
			now += milliseconds;
			const due = timers.filter((timer) => timer.at <= now);
			timers = timers.filter((timer) => timer.at > now);
			for (const { end } of due) end();
			return app.send().then(app.settle).then(app.text);
		},
		/** Waits for a pattern in the text, or for a condition on the top screen. */
		async until(wanted) {
			for (let tries = 0; !(wanted instanceof RegExp ? wanted.test(app.text()) : wanted(app.screen())); tries++) {
				if (failure) throw failure;
				if (tries > 10_000) throw new Error(`Never saw ${wanted} in:\n${app.text()}`);
				await sleep(2);
			}
			await app.settle();
			return app.text();
		},
	};
	await app.settle();
	return app;
}

/** Gives a battle against seeded opponents, or from a given position, and the `BattleshipModel` that holds it. */
export async function battleOf(
	ruleSet,
	{ game, rules = game?.opening.rules ?? ruleSets[ruleSet], opponents, choices } = {},
) {
	const setup = { ...makeSetup(ruleSet, rules, { seed: 'test', opponents, autoPlace: true }), ...choices };
	const agents = await openAgents(setup, { runTask: inProcess });
	const start =
		game ?? unwrap(startGame(rules, await placeFleets(rules, agents, agentNames(setup)), humanSeats(setup)));
	return { type: 'battle', ...(await sessionAt(setup, start, agents)) };
}

export async function openBattle(ruleSet, options) {
	const battle = await battleOf(ruleSet, options);
	return Object.assign(await openApp(battle, options), { model: battle.model });
}

export const openAdviser = (rules, options) => openApp({ type: 'real-board', rules }, options);
