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

/** `47 shots`, and then what this opponent's fleet takes, if that is more. */
export function needsText(account: Account): string {
	const expected = Math.round(account.expected);
	return strengthText(account) + (expected === Math.round(account.strength) ? '' : `, ${expected} here`);
}

/** `saved you 6`, or in a game that stopped early `put you 6 ahead`. */
function luckPhrase({ luck, hasSunkFleet }: Account, whom: string): string {
	const [shots, isGood] = [Math.abs(Math.round(luck)), luck > 0];
	if (shots === 0) return 'was even';
	if (hasSunkFleet) return `${isGood ? 'saved' : 'cost'} ${whom} ${shots}`;
	return `put ${whom} ${shots} ${isGood ? 'ahead' : 'behind'}`;
}

/** The same without a sentence around it: `saved 6 shots`, or `6 shots ahead`. */
export function luckLabel({ luck, hasSunkFleet }: Account): string {
	const [shots, isGood] = [counted(Math.abs(Math.round(luck)), 'shot'), luck > 0];
	if (Math.round(luck) === 0) return 'even';
	return hasSunkFleet ? `${isGood ? 'saved' : 'cost'} ${shots}` : `${shots} ${isGood ? 'ahead' : 'behind'}`;
}

/** `Your play needs 47 on average; luck saved you 6.` Without a name it speaks to the player. */
export function accountSentence(account: Account, name?: string): string {
	const [strength, expected] = [account.strength, account.expected].map(Math.round);
	const needs = `${name ? `${name}'s` : 'Your'} play needs ${strength} on average`;
	const here = expected === strength ? '' : `, and ${expected} against this opponent`;
	return `${needs}${here}; luck ${luckPhrase(account, name ?? 'you')}.`;
}
