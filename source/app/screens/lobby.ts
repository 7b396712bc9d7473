import { capitalised } from '../../engine/text.js';
import { linkWarning } from '../../text/link.js';
import { awaitsNextGame, joinCommand, leavingQuestion, waitingSentence } from '../../text/network.js';
import { type Notice, strong, warning } from '../../text/notice.js';
import { type Arrival, command } from '../core/commands.js';
import { back, does, type Keymap, quit, runKey, type Shortcut, unlisted } from '../core/keymap.js';
import { type Logic, pop } from '../core/screen.js';
import { afterCopy } from './copy.js';

/** A game across machines before its battle: the code, and each wait on the way. */
export type LobbyScreen = Extract<Arrival, { type: 'lobby' }> & {
	/** The last key asked to cancel the game. */
	readonly isCancelling: boolean;
};

export function isInviting({ status }: LobbyScreen): boolean {
	return status.phase === 'inviting' && !status.problem;
}

const isOffered = ({ status }: LobbyScreen): boolean => status.phase === 'between' && status.offer !== null;

const isAsking = ({ isCancelling, status }: LobbyScreen): boolean => isCancelling && status.leaving !== null;

function noticeOf(state: LobbyScreen): Notice | null {
	const { status } = state;
	const trouble = status.problem ? null : (linkWarning(status) ?? state.warning);
	if (isAsking(state)) return warning(`${leavingQuestion(status)} Press y.`);
	if (trouble) return warning(trouble);
	if (isOffered(state)) return strong(`${status.peerName} asked first. Play it? Press y.`);
	return isInviting(state) ? strong(waitingSentence(status)) : null;
}

function keymap(state: LobbyScreen): Keymap<LobbyScreen> {
	if (isAsking(state))
		return [
			{ keys: ['y'], run: does(command('giveUp'), pop), bar: 'yes' },
			{ keys: ['n', 'escape'], bar: 'no' },
			unlisted<LobbyScreen>(quit),
		];
	const { leaving, problem } = state.status;
	const shortcuts: (Shortcut<LobbyScreen> | false)[] = [
		isOffered(state) && { keys: ['y'], run: does(command('answerOffer', true)), bar: 'play it' },
		isOffered(state) && { keys: ['k'], run: does(command('answerOffer', false)), bar: 'keep the last rules' },
		isInviting(state) && {
			keys: ['c'],
			run: (it) => [it, command('copy', joinCommand(it.status))],
			bar: 'copy',
			isMinor: true,
		},
		leaving !== null && {
			keys: ['x'],
			run: (it) => ({ ...it, isCancelling: true }),
			bar: leaving === 'put-away' ? 'put away' : awaitsNextGame(state.status) ? 'end series' : 'cancel game',
		},
		{ ...back, bar: leaving && !problem ? 'go on later' : 'back' },
		problem !== null && { keys: ['enter'], run: does(pop) },
		quit,
	];
	return shortcuts.filter((it) => it !== false);
}

export const lobby: Logic<LobbyScreen> = {
	captions: (state) => ({
		title: state.lineup && state.status.phase !== 'between' ? capitalised(state.lineup.ruleSet) : 'Play a friend',
		notice: noticeOf(state),
	}),
	keymap,
	update(state, event) {
		if (event.type === 'copy') return [state, afterCopy(event)];
		const next = { ...state, isCancelling: false };
		return event.type === 'key' ? (runKey(keymap(state), next, event.key) ?? next) : undefined;
	},
};
