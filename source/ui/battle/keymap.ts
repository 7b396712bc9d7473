import { legalMoves, refusalOf, shotsDue } from '../../engine/legality.js';
import { takesNumbers } from '../../engine/notation.js';
import { isAfloat, isMyTurn, movesLeft, scansLeft } from '../../engine/view.js';
import { arrows, type Command, commandFor, enterOrSpace, leftRight, tabs, unlisted, upDown } from '../keymap.js';
import { isCharacter, type Key } from '../keys.js';
import { commandKeyOf } from '../layouts.js';
import * as act from './commands.js';
import { aiming, type BattleState, type Mode, selectableSides, whyNoHints } from './state.js';

type BattleCommand = Command<BattleState>;

const hasChoice = ({ view }: BattleState): boolean => selectableSides(view).length > 1;

/** The game has ended for the people in it, but not for the computers. */
const goesOn = ({ view }: BattleState): boolean => view.sides.filter(isAfloat).length > 1;

const hasHints = (state: BattleState): boolean => whyNoHints(state) === null;

const isKeptWaiting = ({ network }: BattleState): boolean =>
	network?.isConcluded === false && (network.audit === 'waiting' || network.isPeerSilent);

/** A command that does nothing, and is not listed, unless it applies. */
function when(
	applies: (state: BattleState) => boolean,
	key: Key,
	intent: Parameters<typeof act.intend>[0],
	bar: string,
): BattleCommand {
	return { keys: [key], run: (it) => (applies(it) ? act.intend(intent)(it) : it), bar: (it) => applies(it) && bar };
}

const quit: BattleCommand = { keys: ['q'], run: act.intend('quit'), bar: 'quit', help: 'save and quit' };
const help: BattleCommand = { keys: ['?'], run: act.showHelp, bar: 'help' };
const cancel: BattleCommand = { keys: ['escape'], run: act.cancel, bar: 'cancel' };
const back: BattleCommand = { keys: ['escape'], run: act.goBack, help: 'cancel, or menu' };
const menu: BattleCommand = { keys: ['escape'], run: act.intend('menu'), bar: 'menu' };
const aim: BattleCommand = { keys: arrows, run: act.browse, bar: 'aim', help: 'aim', isMinor: true };
const commit: BattleCommand = { keys: enterOrSpace, run: act.commit, waits: true };
const pass: BattleCommand = { keys: enterOrSpace, run: act.intend('pass'), bar: 'hide my boards' };
const nextTarget: BattleCommand = {
	keys: tabs,
	run: act.browse,
	bar: (state) => hasChoice(state) && 'target',
	help: ({ view }) => view.rules.seats > 2 && 'next target',
};

export const whileAiming: readonly BattleCommand[] = [
	aim,
	{ ...commit, bar: (it) => isMyTurn(it.view) && shotVerb(it), help: 'fire, or click twice' },
	{
		keys: ['u', 'backspace'],
		run: act.takeBack,
		bar: ({ aimed }) => aimed.length > 0 && 'undo',
		help: ({ view }) => view.rules.salvo === true && 'take a shot back',
	},
	nextTarget,
	{
		keys: ['m'],
		run: act.startMove,
		waits: true,
		bar: ({ view }) => legalMoves(view).length > 0 && `move (${movesLeft(view)})`,
		help: ({ view }) => view.rules.moves > 0 && 'move a ship',
	},
	{
		keys: ['s'],
		run: act.toggleScan,
		bar: ({ view }) => isMyTurn(view) && scansLeft(view) > 0 && `scan (${scansLeft(view)})`,
		help: ({ view }) => view.rules.scans > 0 && 'scan a square',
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
	{
		keys: ['x'],
		run: (it) => ({ ...it, mode: { type: 'resign', typed: '' } }),
		bar: 'resign',
		help: 'resign',
		isMinor: true,
	},
	back,
	help,
	quit,
];

const no: BattleCommand = { keys: ['n', 'escape', ...enterOrSpace], run: act.cancel, bar: 'no, play on' };

function whileResigning(typed: string): readonly BattleCommand[] {
	const next = 'yes'[typed.length];
	return [
		{ keys: ['enter', 'backspace', ...(next ? [next] : [])], run: act.typeYes, bar: () => !next && 'resign' },
		{ ...no, name: 'Esc' },
	];
}

const keymaps: Readonly<
	Record<Exclude<Mode['type'], 'resign'> | 'passing' | 'watching' | 'over', readonly BattleCommand[]>
> = {
	aim: whileAiming,
	repeat: [unlisted(cancel), ...whileAiming],
	scan: [aim, nextTarget, { ...commit, bar: 'scan' }, cancel, ...whileAiming.map(unlisted)],
	move: [
		{ keys: leftRight, run: act.steer, bar: (it) => act.movesAcross(it) && 'direction' },
		{ keys: upDown, run: act.steer, bar: (it) => !act.movesAcross(it) && 'direction' },
		{ keys: tabs, run: act.steer, bar: 'next ship' },
		{ ...commit, bar: (it) => it.mode.type === 'move' && !refusalOf(it.view, it.mode) && 'move' },
		{ ...cancel, keys: ['escape', 'm'] },
		...[help, quit].map(unlisted),
	],
	typing: [
		{ keys: ['enter'], run: act.type, waits: true, bar: shotVerb },
		{ ...cancel, run: act.type },
	],
	consent: [{ keys: ['y'], run: act.consent, waits: true, bar: 'yes' }, no],
	leave: [{ keys: ['y'], run: act.intend('menu'), bar: 'yes' }, no, unlisted(quit)],
	'give-up': [{ keys: ['y'], run: act.intend('give-up'), bar: 'yes' }, { ...no, bar: 'no' }, quit],
	help: [quit],
	passing: [pass, ...[aim, nextTarget, back].map(unlisted), help, quit],
	watching: [
		{ keys: [' ', 'p'], run: act.togglePause, bar: ({ viewing }) => (viewing.isPaused ? 'play' : 'pause') },
		{ keys: ['n', 'enter'], run: act.stepOnce, bar: 'step' },
		{ keys: ['+', '=', '-', '_'], name: '+ -', run: act.changeSpeed, bar: 'speed' },
		{ keys: ['s'], run: act.intend('skip'), bar: 'skip to the end', isMinor: true },
		unlisted(aim),
		{ ...nextTarget, bar: (state) => hasChoice(state) && 'board', isMinor: true },
		{ ...menu, isMinor: true },
		quit,
	],
	// Enter does nothing here, so that a player who is still firing doesn't skip the ending.
	over: [
		when(({ isDaily = false }) => isDaily, 'c', 'copy', 'copy result'),
		when(({ nextLevel }) => Boolean(nextLevel), 'n', 'next-level', 'next level'),
		when(goesOn, 'w', 'watch', 'watch the rest'),
		when(
			({ network, isDaily }) => (network ? network.audit === 'verified' && !network.hasPeerLeft : !isDaily),
			'r',
			'rematch',
			'rematch',
		),
		when(({ network }) => network?.hasRecord ?? true, 'v', 'review', 'review'),
		{
			keys: ['x'],
			run: (it) => (isKeptWaiting(it) ? { ...it, mode: { type: 'give-up' } } : it),
			bar: (it) => isKeptWaiting(it) && 'stop waiting',
		},
		{ keys: tabs, run: act.browse, bar: (state) => hasChoice(state) && 'next board' },
		{ keys: arrows, run: act.browse, bar: ({ scrolls }) => scrolls === true && 'scroll' },
		menu,
		unlisted(help),
		quit,
	],
};

export function keymapOf({ view, mode, control }: BattleState): readonly BattleCommand[] {
	if (mode.type === 'resign') return whileResigning(mode.typed);
	if (mode.type !== 'aim') return keymaps[mode.type];
	return keymaps[view.outcome ? 'over' : control === 'playing' ? 'aim' : control];
}

function shotVerb({ view, mode, target, aimed }: BattleState): string {
	if (mode.type === 'typing' && mode.purpose === 'scan') return 'scan';
	return isMyTurn(view) && aimed.length + 1 < shotsDue(view, target) ? 'mark' : 'fire';
}

function typingHelp({ view }: BattleState): string {
	return `type a cell: ${takesNumbers(view.rules) ? 'c2 or 2,1' : 'b7'}`;
}

/** What a key does, once it is its turn to do anything. */
export function press(before: BattleState, key: Key): BattleState {
	const state = { ...before, message: null, guard: null, stray: '' };
	const keymap = keymapOf(state);
	const command = commandFor(keymap, key);
	if (!command && (state.mode.type === 'consent' || state.mode.type === 'resign')) {
		// The question is dropped, and the key counts as usual: `t5` is a cell. An Enter that follows was meant for no shot.
		const next = press(act.cancel(before), key);
		return isCharacter(key) && !/\d/.test(key) ? { ...next, guard: 'once' } : next;
	}
	if (!keymap.includes(aim)) return command ? command.run(state, commandKeyOf(key)) : act.otherKey(state, key);

	// While aiming, other characters may be a cell that is being typed without its colon.
	if (key === 'enter' && /\d/.test(before.stray)) return act.aimAtStrayCell(state, before.stray);
	const last = before.stray.at(-1);
	const isSpaceInCell = key === ' ' && last !== undefined && (last === ' ' || !commandFor(keymap, last));
	if (enterOrSpace.includes(key) && !isSpaceInCell) return act.commit(state);
	const stray = isCharacter(key) ? (before.stray + key).slice(-5) : '';
	const next = { ...state, stray, mode: state.mode.type === 'repeat' ? aiming : state.mode };
	return command && !isSpaceInCell ? command.run(next, commandKeyOf(key)) : next;
}
