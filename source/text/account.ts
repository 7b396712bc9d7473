import type { Account } from '../coach/account.js';
import { counted, percent } from '../engine/text.js';

export function skillText(accuracy: number | null): string {
	return accuracy === null ? '-' : percent(accuracy);
}

export function strengthText(account: Account | null): string {
	return account ? counted(Math.round(account.strength), 'shot') : '-';
}

/** Luck is signed, and `+` is good. */
export function luckText(account: Account | null): string {
	return account ? `${Math.round(account.luck) < 0 ? '-' : '+'}${Math.abs(Math.round(account.luck))}` : '-';
}

export function luckPhrase({ luck }: Account): string {
	const shots = Math.round(luck);
	return shots === 0 ? 'even' : `${shots > 0 ? 'saved' : 'cost'} ${counted(Math.abs(shots), 'shot')}`;
}

/** `Your play needs 47 on average; luck saved you 6.` Without a name it speaks to the player. */
export function accountSentence(account: Account, name?: string): string {
	const [strength, expected, luck] = [account.strength, account.expected, account.luck].map(Math.round);
	const needs = `${name ? `${name}'s` : 'Your'} play needs ${strength} on average`;
	const here = expected === strength ? '' : `, and ${expected} against this opponent`;
	const [had, whom] = [account.hasSunkFleet ? '' : 'had ', name ? '' : 'you '];
	const effect = luck === 0 ? 'was even' : `${had}${luck > 0 ? 'saved' : 'cost'} ${whom}${Math.abs(luck)}`;
	return `${needs}${here}; luck ${effect}.`;
}
