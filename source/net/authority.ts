import { refuse } from '../engine/result.js';
import type { Progress, View } from '../engine/view.js';
import type { Authority } from '../match/authority.js';
import type { Peer } from './peer.js';

/** The authority of the battle that a peer is in now. It has one seat's view, and stops following at a rematch. */
export function remoteAuthority(peer: Peer, first: View): Authority {
	const game = peer.gameIndex;
	let latest = first;
	function view(): View {
		if (peer.gameIndex === game) latest = peer.shownGame?.view ?? latest;
		return latest;
	}
	return {
		get progress(): Progress {
			return view();
		},
		submit: (by, action) =>
			by === first.seat && peer.gameIndex === game
				? peer.submit(action)
				: refuse('bad-target', 'That seat is not played here.'),
		viewOf(seat: number): View {
			if (seat !== first.seat) throw new Error('That seat is on another machine.');
			return view();
		},
		subscribe(listener: () => void): () => void {
			let told = view();
			return peer.subscribe(() => {
				if (view() === told) return;
				told = view();
				listener();
			});
		},
	};
}
