import { legalMoves, refusalOf, shotsDue } from '../../engine/legality.js';
import { isNumbered } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { isMyTurn, movesLeft, scansLeft } from '../../engine/view.js';
import type { Binding } from '../components/key-bar.js';
import { isCharacter, isFireKey, type Key } from '../keys.js';
import type { Glyphs } from '../theme/glyphs.js';
import {
	aimAtStrayCell,
	axisOfMove,
	browse,
	commit,
	confirm,
	startMove,
	startTyping,
	steer,
	takeBack,
	toggleScan,
	type,
} from './commands.js';
import { aiming, type BattleState, type Exit, type Mode, selectableSides } from './state.js';

/** A key of the battle: what it does, and what the key bar and the help say of it. */
type Command = {
	readonly keys: readonly Key[];
	readonly run: (state: BattleState, key: Key) => BattleState;
	/** The key bar leaves it out while this gives false. */
	readonly bar?: (state: BattleState & { readonly scrolls: boolean }, glyphs: Glyphs) => Binding | false;
	readonly help?: (rules: Rules, glyphs: Glyphs) => Binding | false;
	/** During the opponent's reply it waits for the player's turn. */
	readonly waits?: true;
};

const arrowKeys = ['up', 'down', 'left', 'right', ...'hjkl'];
const tabKeys = ['tab', 'backtab'];
const fireKeys = ['enter', ' '];

const intend =
	(type: 'quit' | 'pass' | Exit) =>
	(state: BattleState): BattleState => ({ ...state, intent: { type } });
const enter =
	(mode: Mode) =>
	(state: BattleState): BattleState => ({ ...state, mode });
const unlisted = ({ bar: _, ...command }: Command): Command => command;
const hasChoice = ({ view }: BattleState): boolean => selectableSides(view).length > 1;

const quit: Command = {
	keys: ['q'],
	run: intend('quit'),
	bar: () => ['q', 'quit'],
	help: () => ['q', 'save and quit'],
};
const help: Command = {
	keys: ['?'],
	run: (state) => ({ ...state, mode: { type: 'help', from: state.mode } }),
	bar: () => ['?', 'help'],
};
const cancel: Command = { keys: ['escape'], run: enter(aiming), bar: () => ['Esc', 'cancel'] };
const aim: Command = {
	keys: arrowKeys,
	run: browse,
	bar: (_, { arrows }) => [arrows, 'aim', 'minor'],
	help: (_, { arrows }) => [`${arrows} hjkl`, 'aim'],
};
const nextTarget: Command = {
	keys: tabKeys,
	run: browse,
	bar: (state) => hasChoice(state) && ['Tab', 'target'],
	help: ({ seats }) => seats > 2 && ['Tab', 'next target'],
};
const back: Command = {
	keys: ['escape'],
	run: (state) => (state.aimed.length > 0 ? takeBack(state) : { ...state, mode: { type: 'leave' } }),
	help: () => ['Esc', 'cancel, or menu'],
};

const whileAiming: readonly Command[] = [
	aim,
	{
		keys: fireKeys,
		run: commit,
		waits: true,
		bar: (state) => isMyTurn(state.view) && ['Enter', shotVerb(state)],
		help: () => ['Enter Space', 'fire, or click twice'],
	},
	{
		keys: ['u', 'backspace'],
		run: takeBack,
		bar: ({ aimed }) => aimed.length > 0 && ['u', 'undo'],
		help: ({ salvo }) => salvo === true && ['u', 'take a shot back'],
	},
	nextTarget,
	{
		keys: ['m'],
		run: startMove,
		waits: true,
		bar: ({ view }) => legalMoves(view).length > 0 && ['m', `move (${movesLeft(view)})`],
		help: ({ moves }) => moves > 0 && ['m', 'move a ship'],
	},
	{
		keys: ['s'],
		run: toggleScan,
		bar: ({ view }) => isMyTurn(view) && scansLeft(view) > 0 && ['s', `scan (${scansLeft(view)})`],
		help: ({ scans }) => scans > 0 && ['s', 'scan a square'],
	},
	{
		keys: ['t'],
		run: (state) => ({ ...state, mode: aiming, intent: { type: 'hint', target: state.target, aimed: state.aimed } }),
		waits: true,
		bar: () => ['t', 'hint', 'minor'],
		help: () => ['t', 'hint'],
	},
	{
		keys: ['o'],
		run: (state) => ({ ...state, showsOdds: !state.showsOdds }),
		bar: () => ['o', 'odds', 'minor'],
		help: () => ['o', 'odds on, off'],
	},
	{
		keys: [':'],
		run: startTyping,
		bar: () => [':', 'type', 'minor'],
		help: (rules) => [':', `type a cell: ${isNumbered(rules) ? '2,1' : 'b7'}`],
	},
	{ keys: ['x'], run: enter({ type: 'resign' }), bar: () => ['x', 'resign', 'minor'], help: () => ['x', 'resign'] },
	back,
	help,
	quit,
];

const confirming: readonly Command[] = [
	{ keys: ['y', 'Y'], run: confirm, bar: () => ['y', 'yes'] },
	{ keys: ['n'], run: enter(aiming), bar: () => ['n', 'no, play on'] },
	unlisted(quit),
];

/** The first command that has a key gets it. */
const keymaps: Readonly<Record<Mode['type'] | 'passing' | 'watching' | 'over', readonly Command[]>> = {
	aim: whileAiming,
	repeat: [unlisted(cancel), ...whileAiming],
	scan: [
		aim,
		nextTarget,
		{ keys: fireKeys, run: commit, waits: true, bar: () => ['Enter', 'scan'] },
		cancel,
		...whileAiming.map(unlisted),
	],
	move: [
		{ keys: arrowKeys, run: steer, bar: (state, glyphs) => [glyphs[axisOfMove(state)], 'direction'] },
		{ keys: tabKeys, run: steer, bar: () => ['Tab', 'next ship'] },
		{
			keys: fireKeys,
			run: commit,
			bar: ({ view, mode }) => mode.type === 'move' && !refusalOf(view, mode) && ['Enter', 'move'],
		},
		{ ...cancel, keys: ['escape', 'm'] },
		...[help, quit].map(unlisted),
	],
	typing: [
		{ keys: ['enter'], run: type, waits: true, bar: (state) => ['Enter', shotVerb(state)] },
		{ ...cancel, run: type },
	],
	resign: confirming,
	leave: confirming,
	help: [quit],
	passing: [
		{ keys: fireKeys, run: intend('pass'), bar: () => ['Enter', 'hide my boards'] },
		...[aim, nextTarget, back].map(unlisted),
		help,
		quit,
	],
	watching: [unlisted(aim), nextTarget, { keys: ['escape'], run: intend('menu'), bar: () => ['Esc', 'menu'] }, quit],
	// Enter does nothing here, so that a player who is still firing doesn't skip the ending.
	over: [
		{ keys: ['r'], run: intend('rematch'), bar: () => ['r', 'rematch'] },
		{ keys: ['v'], run: intend('review'), bar: () => ['v', 'review'] },
		{ ...nextTarget, bar: (state) => hasChoice(state) && ['Tab', 'next board'] },
		{ ...aim, bar: ({ scrolls }, { arrows }) => scrolls && [arrows, 'scroll'] },
		{ keys: ['escape'], run: intend('menu'), bar: () => ['Esc', 'menu'] },
		unlisted(help),
		quit,
	],
};

function keymapOf({ view, mode, control }: BattleState): readonly Command[] {
	if (mode.type !== 'aim') return keymaps[mode.type];
	return keymaps[view.outcome ? 'over' : control === 'playing' ? 'aim' : control];
}

function commandFor(state: BattleState, key: Key): Command | undefined {
	return keymapOf(state).find(({ keys }) => keys.includes(key));
}

function shotVerb({ view, mode, target, aimed }: BattleState): string {
	if (mode.type === 'typing' && mode.purpose === 'scan') return 'scan';
	return isMyTurn(view) && aimed.length + 1 < shotsDue(view, target) ? 'mark' : 'fire';
}

/** What a key does, once it is its turn to do anything. */
export function press(before: BattleState, key: Key): BattleState {
	const state = { ...before, message: null, guard: null, stray: '' };
	const { mode } = state;
	const command = commandFor(state, key);
	const isAiming = keymapOf(state).includes(aim);
	if (!isAiming) return (command?.run ?? otherKey)(state, key);

	// While aiming, other characters may be a cell that is being typed without its colon.
	if (key === 'enter' && /\d/.test(before.stray)) return aimAtStrayCell(state, before.stray);
	const last = before.stray.at(-1);
	const isSpaceInCell = key === ' ' && last !== undefined && (last === ' ' || !commandFor(state, last));
	if (isFireKey(key) && !isSpaceInCell) return commit(state);
	const stray = isCharacter(key) ? (before.stray + key).slice(-5) : '';
	const next = { ...state, stray, mode: mode.type === 'repeat' ? aiming : mode };
	return command && !isSpaceInCell ? command.run(next, key) : next;
}

/** A key that no command has is text at a prompt, closes the help, and answers a question with no. */
function otherKey(state: BattleState, key: Key): BattleState {
	const { mode } = state;
	if (mode.type === 'typing') return type(state, key);
	if (mode.type === 'help') return { ...state, mode: mode.from };
	return mode.type === 'resign' || mode.type === 'leave' ? { ...state, mode: aiming } : state;
}

export function waitsForTurn(state: BattleState, key: Key): boolean {
	return commandFor(state, key)?.waits === true;
}

export function keyBarOf(state: BattleState, glyphs: Glyphs, scrolls: boolean): Binding[] {
	return keymapOf(state)
		.map(({ bar }) => bar?.({ ...state, scrolls }, glyphs) ?? false)
		.filter((it) => it !== false);
}

export function helpKeysOf(rules: Rules, glyphs: Glyphs): (Binding | false)[] {
	return whileAiming.map((command) => command.help?.(rules, glyphs) ?? false);
}
