import type { Cell } from '../../engine/cell.js';
import { legalMoves, refusalOf, shotsDue } from '../../engine/legality.js';
import { parseCell, takesNumbers } from '../../engine/notation.js';
import { isMyTurn, movesLeft, scansLeft } from '../../engine/view.js';
import { spaceOf } from '../../layout/viewport.js';
import type { Exit } from '../../modes/mode.js';
import { ruleSentences } from '../../text/descriptions.js';
import { command } from '../core/commands.js';
import { helpKey } from '../core/help.js';
import {
	quit as anyQuit,
	arrows,
	does,
	enterOrSpace,
	type Keymap,
	leftRight,
	runKey,
	type Shortcut,
	shortcutFor,
	tabs,
	unlisted,
	upDown,
} from '../core/keymap.js';
import { isCharacter, type Key } from '../core/keys.js';
import { type Context, defer, type Next, partsOf, pop, push } from '../core/screen.js';
import { pressWhileAiming } from '../core/typed-cell.js';
import { newDays } from '../menu/days.js';
import { newFriend } from '../menu/friend.js';
import * as act from './handlers.js';
import { marksFor } from './marks.js';
import {
	type Activity,
	aiming,
	type BattleScreen,
	controlOf,
	modeIn,
	scrolls,
	selectableSides,
	warned,
} from './state.js';

const hasChoice = ({ game }: BattleScreen): boolean => selectableSides(game.view).length > 1;

const hasHints = (state: BattleScreen): boolean => modeIn(state).whyNoHints === null;

const quit: Shortcut<BattleScreen> = { ...anyQuit, help: 'save and quit' };
const help = helpKey<BattleScreen>(({ game: { view, viewer } }) => ({
	keymap: viewer === null ? whileWatching : whileAiming,
	legend: { rules: view.rules, marks: marksFor(view.rules) },
	sentences: ruleSentences(view.rules),
}));
const cancel: Shortcut<BattleScreen> = { keys: ['escape'], run: act.cancel, bar: 'cancel' };
const back: Shortcut<BattleScreen> = { keys: ['escape'], run: act.goBack, help: 'cancel, or menu' };
const menu: Shortcut<BattleScreen> = { keys: ['escape'], run: does(pop), bar: 'menu' };
const aim: Shortcut<BattleScreen> = { keys: arrows, run: act.browse, bar: 'aim', help: 'aim', isMinor: true };
const commit: Shortcut<BattleScreen> = { keys: enterOrSpace, run: act.commit, waits: true };
const pass: Shortcut<BattleScreen> = { keys: enterOrSpace, run: does(command('leaveKeyboard')), bar: 'hide my boards' };
const nextTarget: Shortcut<BattleScreen> = {
	keys: tabs,
	run: act.browse,
	bar: (state) => hasChoice(state) && 'target',
	help: ({ game: { view } }) => view.rules.seats > 2 && 'next target',
};

const whileAiming: Keymap<BattleScreen> = [
	aim,
	{ ...commit, bar: (it) => isMyTurn(it.game.view) && shotVerb(it), help: 'fire', mouse: ', or click twice' },
	{
		keys: ['u', 'backspace'],
		run: act.takeBack,
		bar: ({ aimed }) => aimed.length > 0 && 'undo',
		help: ({ game: { view } }) => view.rules.salvo === true && 'take a shot back',
	},
	nextTarget,
	{
		keys: ['m'],
		run: act.startMove,
		waits: true,
		bar: ({ game: { view } }) => legalMoves(view).length > 0 && `move (${movesLeft(view)})`,
		help: ({ game: { view } }) => view.rules.moves > 0 && 'move a ship',
	},
	{
		keys: ['s'],
		run: act.toggleScan,
		bar: ({ game: { view } }) => isMyTurn(view) && scansLeft(view) > 0 && `scan (${scansLeft(view)})`,
		help: ({ game: { view } }) => view.rules.scans > 0 && 'scan a square',
	},
	{
		keys: ['t'],
		run: act.askForHint,
		waits: true,
		bar: (it) => hasHints(it) && 'hint',
		help: (it) => hasHints(it) && 'hint',
		isMinor: true,
	},
	{
		keys: ['o'],
		run: act.toggleOdds,
		bar: (it) => hasHints(it) && 'odds',
		help: (it) => hasHints(it) && 'odds on, off',
		isMinor: true,
	},
	{ keys: [':'], run: act.startTyping, bar: 'type', help: typingHelp, isMinor: true },
	{ keys: ['x'], run: act.askToResign, bar: resignVerb, help: 'resign', isMinor: true },
	back,
	help,
	quit,
];

/** During a scan `m` can only be a row, since a move would drop the scan. */
const whileScanning = whileAiming.filter(({ run }) => run !== act.startMove);

const no: Shortcut<BattleScreen> = { keys: ['n', 'escape', ...enterOrSpace], run: act.cancel, bar: 'no, play on' };

function whileResigning(state: BattleScreen, typed: string): Keymap<BattleScreen> {
	const next = 'yes'[typed.length];
	const wayOut = modeIn(state).wayOut?.(state.game);
	return [
		{ keys: ['enter', 'backspace', ...(next ? [next] : [])], run: act.typeYes, bar: () => !next && 'resign' },
		...(wayOut ? [{ keys: ['a'], run: act.askToGiveUp, bar: `${wayOut.name}, with no result` }] : []),
		{ ...no, name: 'Esc' },
	];
}

const whileWatching: Keymap<BattleScreen> = [
	{
		keys: [' ', 'p'],
		run: act.togglePause,
		bar: ({ viewing }) => (viewing.isPaused ? 'play' : 'pause'),
		help: 'pause, play',
	},
	{ keys: ['n', 'enter'], run: act.stepOnce, bar: 'step', help: 'one step' },
	{ keys: ['+', '=', '-', '_'], name: '+ -', run: act.changeSpeed, bar: 'speed', help: 'faster, slower' },
	{ keys: ['s'], run: act.skip, bar: 'skip to the end', help: 'skip to the end', isMinor: true },
	{ keys: arrows, run: act.browse },
	{
		keys: tabs,
		run: act.browse,
		bar: (it) => hasChoice(it) && 'board',
		help: (it) => hasChoice(it) && 'next board',
		isMinor: true,
	},
	{ ...menu, help: 'menu', isMinor: true },
	{ ...help, isMinor: true },
	anyQuit,
];

const keymaps: Readonly<Record<Exclude<Activity['type'], 'resign'> | 'passing' | 'watching', Keymap<BattleScreen>>> = {
	aim: whileAiming,
	dealt: [{ keys: enterOrSpace, run: act.acceptDealtFleet, bar: 'start' }, menu, help, quit],
	repeat: [unlisted(cancel), ...whileAiming],
	scan: [aim, nextTarget, { ...commit, bar: 'scan' }, cancel, ...whileScanning.map(unlisted)],
	move: [
		{ keys: leftRight, run: act.steer, bar: (it) => act.movesAcross(it) && 'direction' },
		{ keys: upDown, run: act.steer, bar: (it) => !act.movesAcross(it) && 'direction' },
		{ keys: tabs, run: act.steer, bar: 'next ship' },
		{ ...commit, bar: (it) => it.activity.type === 'move' && !refusalOf(it.game.view, it.activity) && 'move' },
		{ ...cancel, keys: ['escape', 'm'] },
		...[help, quit].map(unlisted),
	],
	typing: [
		{ keys: ['enter'], run: act.type, waits: true, bar: shotVerb },
		{ ...cancel, run: act.type },
	],
	consent: [{ keys: ['y'], run: act.consent, waits: true, bar: 'yes' }, no],
	leave: [{ keys: ['y'], run: does(pop), bar: 'yes' }, no, unlisted(quit)],
	'give-up': [{ keys: ['y'], run: does(command('giveUp'), pop), bar: 'yes' }, { ...no, bar: 'no' }, quit],
	passing: [pass, ...[aim, nextTarget, back].map(unlisted), help, quit],
	watching: whileWatching,
};

const exits: Readonly<Record<Exit, Shortcut<BattleScreen>>> = {
	chart: { keys: ['n'], run: does(command('reopen', { type: 'campaign' })), bar: 'sail on' },
	ending: { keys: ['n'], run: does(command('reopen', { type: 'campaign', isEnding: true })), bar: 'sail home' },
	'next-game': { keys: ['n', 'r'], run: does(command('playOn', 'rematch')), bar: 'next game' },
	retry: { keys: ['r'], run: does(command('playOn', 'rematch')), bar: 'try again' },
	days: { keys: ['d'], run: does(pop, push(newDays)), bar: 'other days' },
	watch: { keys: ['w'], run: does(command('playOn', 'watch')), bar: 'watch the rest' },
	rematch: { keys: ['r'], run: does(command('playOn', 'rematch')), bar: 'rematch' },
	review: { keys: ['v'], run: does(command('review')), bar: 'review' },
	'other-rules': { keys: ['n'], run: does(pop, push(newFriend)), bar: 'other rules', isMinor: true },
	'give-up': { keys: ['x'], run: act.askToGiveUp, bar: 'stop waiting' },
};

/** Enter does nothing here, so that a player who is still firing doesn't skip the ending. */
function onceOver(state: BattleScreen, context: Context): Keymap<BattleScreen> {
	const { share, exits: offered } = modeIn(state);
	function copy(it: BattleScreen): Next<BattleScreen> {
		const text = it.debrief?.appraisals && share?.(it.debrief, context.isAscii);
		return text ? [it, command('copy', text)] : [it, defer];
	}
	return [
		...(share ? [{ keys: ['c'], run: copy, bar: 'copy result' }] : []),
		...offered(state.game).flatMap((exit) => (exit ? [exits[exit]] : [])),
		{ keys: tabs, run: act.browse, bar: (it) => hasChoice(it) && 'next board' },
		{ keys: arrows, run: act.browse, bar: (it) => scrolls(it, spaceOf(context)) && 'scroll' },
		menu,
		unlisted(help),
		quit,
	];
}

export function keymapOf(state: BattleScreen, context: Context): Keymap<BattleScreen> {
	const { activity, game } = state;
	if (activity.type === 'resign') return whileResigning(state, activity.typed);
	if (activity.type !== 'aim') return keymaps[activity.type];
	const control = controlOf(state);
	return game.view.outcome ? onceOver(state, context) : keymaps[control === 'playing' ? 'aim' : control];
}

function resignVerb(state: BattleScreen): string | false {
	const mode = modeIn(state);
	const wayOut = mode.wayOut?.(state.game);
	if (wayOut?.isOnly) return wayOut.name;
	return !mode.obstacle?.(state.game) && (wayOut ? `resign or ${wayOut.name}` : 'resign');
}

function shotVerb({ game: { view }, activity, target, aimed }: BattleScreen): string {
	if (activity.type === 'typing' && activity.purpose === 'scan') return 'scan';
	return isMyTurn(view) && aimed.length + 1 < shotsDue(view, target) ? 'mark' : 'fire';
}

function typingHelp({ game: { view } }: BattleScreen): string {
	return `type a cell: ${takesNumbers(view.rules) ? 'c2 or 2,1' : 'b7'}`;
}

/** Carries out a key, once its turn has come. */
export function press(before: BattleScreen, key: Key, context: Context): Next<BattleScreen> {
	const state = { ...before, feedback: null, guard: null, typedCell: '' };
	const keymap = keymapOf(state, context);
	const shortcut = shortcutFor(keymap, key);
	const { type } = state.activity;
	const isRowM = type === 'move' && parseCell(state.game.view.rules, before.typedCell + key).ok;
	if (!shortcut && (type === 'consent' || type === 'resign' || isRowM)) {
		// The question is dropped, and the key counts as usual: `t5` is a cell. An Enter that follows was meant for no shot.
		const [next, ...effects] = partsOf(press(act.cancel(before), key, context));
		return [isCharacter(key) && !/\d/.test(key) ? { ...next, guard: 'once' } : next, ...effects];
	}
	if (!keymap.includes(aim)) return runKey(keymap, state, key) ?? act.otherKey(state, key);
	const activity = type === 'repeat' && !enterOrSpace.includes(key) ? aiming : state.activity;
	return pressOnBoard(keymap, { ...state, activity, typedCell: before.typedCell }, key);
}

function pressOnBoard(keymap: Keymap<BattleScreen>, state: BattleScreen, key: Key): Next<BattleScreen> {
	const { view } = state.game;
	// An `s` that turns out to be a row was not meant to start or end a scan.
	const isLoneS = ({ typedCell }: BattleScreen): boolean => typedCell.toLowerCase() === 's' && scansLeft(view) > 0;
	const aimAt = (it: BattleScreen, cursor: Cell): BattleScreen => ({
		...(isLoneS(state) ? act.toggleScan(it) : it),
		cursor,
	});
	const [next, ...effects] = partsOf(
		pressWhileAiming({ rules: view.rules, keymap, aimAt, refuse: warned }, state, key),
	);
	// Backspace can leave an `s` alone again, and then it means what it did when it was typed.
	if (key === 'backspace' && isLoneS(next)) return [act.toggleScan(next), ...effects];
	// A scan is judged at the cell that was typed, but its square is never drawn off the board.
	return [next.activity.type === 'scan' ? act.moveCursor(next) : next, ...effects];
}
