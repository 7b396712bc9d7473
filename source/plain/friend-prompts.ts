import { accept, InputError, refuse } from '../engine/result.js';
import { ruleSetNames, ruleSets } from '../engine/rules.js';
import { numberedNamesakes } from '../engine/text.js';
import type { ListedSeries } from '../history/series-list.js';
import type { FriendQuestion, Start } from '../modes/start.js';
import { summaryForTwo } from '../text/descriptions.js';
import { relayNotice } from '../text/link.js';
import { askFromList } from './choice.js';
import { confirm } from './confirm.js';
import { askUntil, type Console, EndOfInput } from './console.js';

/** A script is asked nothing, since its next line is meant for the game. */
export async function askBeforeConnecting(io: Console, question: FriendQuestion): Promise<Start> {
	const { start } = question;
	if (question.type === 'name') {
		if (!io.isInteractive) return start;
		const name = await askUntil(io, 'What should your friend call you? ', (answer) =>
			answer.trim() ? accept(answer) : refuse('bad-text', 'Type a name. It is remembered for your next games.'),
		);
		return { ...start, request: { ...start.request, name } };
	}
	const { named } = question;
	const notice = relayNotice(named);
	if (named.length > 0 && !io.isInteractive)
		throw new InputError(`${notice[0]} To agree to that, add ${named.map((url) => `--relay ${url}`).join(' ')}`);
	io.say(notice.join('\n'));
	if (named.length > 0 && !(await confirm(io, 'Connect as the invitation says?'))) throw new EndOfInput();
	return start;
}

/** Asks which series to go on with, and by which rules if it is between games. */
export async function askFriend(io: Console, all: readonly ListedSeries[]): Promise<Start> {
	const names = numberedNamesakes(all.map(({ name }) => name));
	const list = all.map(({ what }, at) => [names[at], what] as const);
	const { file, isIdle } = all[names.indexOf(await askFromList(io, 'a friend', list, names[0]))];
	io.say();
	if (!isIdle) return { type: 'saved-game', file };
	const sets = ruleSetNames.map((name) => [name, summaryForTwo(name)] as const);
	const chosen = await askFromList(io, 'the rules', [['same', 'The rules of your last game'], ...sets], 'same');
	io.say();
	return { type: 'saved-game', file, rules: chosen === 'same' ? undefined : { ...ruleSets[chosen], seats: 2 } };
}
