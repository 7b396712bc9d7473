import { randomBytes } from 'node:crypto';
import type { Rules } from '../engine/rules.js';
import { type Setup, titleOf } from '../modes/setup.js';
import type { Peer } from '../net/peer.js';

/** The game that a peer is in. Until the toss is known, this player is put at seat 0. */
export function networkSetup(peer: Peer, rules: Rules): Setup {
	const seat = peer.shownGame?.view.seat ?? 0;
	const bySeat = <Value>(own: Value, other: Value): Value[] => (seat === 0 ? [own, other] : [other, own]);
	const earlier = peer.earlierGames;
	const wins = earlier.filter((game) => game.outcome?.winner === game.seat).length;
	const losses = earlier.filter((game) => game.outcome?.winner === 1 - game.seat).length;
	return {
		ruleSet: titleOf('melee', rules),
		rules,
		seats: bySeat('human', 'remote'),
		// A random fleet follows from the seed, so the other player must not be able to guess it.
		seed: randomBytes(16).toString('hex'),
		isSeeded: false,
		autoPlace: false,
		names: bySeat(peer.state.name, peer.state.peer?.name),
		series: earlier.length > 0 ? { games: earlier.length, wins: bySeat(wins, losses) } : undefined,
	};
}
