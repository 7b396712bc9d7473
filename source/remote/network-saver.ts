import { basename } from 'node:path';
import { type GameRecord, recordOf } from '../engine/record.js';
import type { Rules } from '../engine/rules.js';
import { initialKnowledge, makeView, ownTurn } from '../engine/view.js';
import { type Setup, seatNames } from '../modes/setup.js';
import type { Peer } from '../net/peer.js';
import type { Status } from '../net/status.js';
import { type Saver, saveWarning } from '../session/saver.js';
import type { StoredAppraisal, StoredGame, Summary } from '../storage/formats.js';
import { freshPath, summaryOf, writeGame } from '../storage/game-file.js';
import { homePath } from '../storage/home.js';
import type { NetworkFile } from '../storage/network-file.js';
import type { NetworkSave, NetworkState } from '../storage/network-format.js';
import { networkSetup } from './network-setup.js';

/** Keeps a series across machines in its private save, and each game that ends as an ordinary record. */
export class NetworkSaver implements Saver {
	/** Why saving fails, for as long as it does. */
	fault: string | null = null;
	readonly #file: NetworkFile;
	readonly #peer: Peer;
	readonly #autoPlace: boolean;
	#recordName: string | null;
	#isOnDisk = false;
	#isPutAway = false;
	/** The current game, once it has ended and been written. */
	#written: {
		readonly summary: Summary;
		readonly record: StoredGame;
		readonly path: string;
		readonly source: unknown;
	} | null = null;

	constructor(file: NetworkFile, peer: Peer, { autoPlace, recordName }: Pick<NetworkSave, 'autoPlace' | 'recordName'>) {
		this.#file = file;
		this.#peer = peer;
		this.#autoPlace = autoPlace;
		this.#recordName = recordName;
	}

	get hasRecord(): boolean {
		return Boolean(this.#peer.shownGame?.whole);
	}

	get finishedFile(): string | null {
		return this.hasRecord && this.#written?.source === this.#peer.shownGame ? this.#written.path : null;
	}

	get hasSave(): boolean {
		return this.#isOnDisk && !this.#peer.isBetweenGames;
	}

	record(): GameRecord {
		return this.#storedGame(this.#peer.state, networkSetup(this.#peer, this.#peer.status().rules as Rules));
	}

	/** The peer calls `write` before it sends anything, so this only retries a write that failed. */
	save(): string | null {
		if (this.fault) this.write(this.#peer.state);
		return this.fault;
	}

	/** False if the save failed. A failed record doesn't count, since it can be written again from the save. */
	write(state: NetworkState): boolean {
		const status = this.#peer.status();
		const { rules } = status;
		if (!rules || this.#isPutAway) return true;
		const { shownGame, isBetweenGames } = this.#peer;
		const view = shownGame?.view ?? makeView(initialKnowledge(rules, 0, []), ownTurn);
		const setup = networkSetup(this.#peer, rules);
		const record = this.#storedGame(state, setup);
		const summary = summaryOf(record, view);
		const [wins, losses] = [view.seat, 1 - view.seat].map((seat) => setup.series?.wins[seat] ?? 0);
		this.#recordName = view.outcome && !isBetweenGames ? (this.#recordName ?? basename(freshPath('games'))) : null;
		this.#isOnDisk = false;
		try {
			this.#file.write({
				summary: {
					...summary,
					opponents: state.peer ? summary.opponents : [],
					result: 'unfinished',
					canResume: !isBetweenGames,
					standing: isBetweenGames && !status.offer ? undefined : standingOf(status),
					series: { wins, losses },
					hiding: [],
				},
				state,
				autoPlace: this.#autoPlace,
				recordName: this.#recordName,
			});
			this.#isOnDisk = true;
			// The result counts at once. An audit that comes later replaces it.
			if (this.#recordName && this.#written?.source !== shownGame) {
				const path = homePath('games', this.#recordName);
				writeGame(path, summary, record);
				this.#written = { summary, record, path, source: shownGame };
			}
			this.fault = null;
		} catch (error) {
			this.fault = saveWarning(error);
		}
		return this.#isOnDisk;
	}

	saveAppraisal(appraisal: StoredAppraisal): void {
		if (this.#written) writeGame(this.#written.path, { ...this.#written.summary, ...appraisal }, this.#written.record);
	}

	putAway(): void {
		this.#file.putAway();
		this.#isPutAway = true;
		this.#isOnDisk = false;
	}

	/** Unlocks the save for another window. A save that cannot be resumed is removed, and its keys with it. */
	release(): void {
		if (this.#peer.canDeleteSave && this.save() === null) {
			this.#file.remove();
			this.#isOnDisk = false;
		}
		this.#file.close();
	}

	/** Until the other fleet is revealed there is nothing to replay, so the record is only a placeholder. */
	#storedGame(state: NetworkState, setup: Setup): StoredGame {
		const { shownGame, gameIndex } = this.#peer;
		const { audit } = this.#peer.status();
		const { rules } = setup;
		const seat = setup.seats.indexOf('human');
		const fleets = setup.seats.map((_, at) => (at === seat && state.fleets[gameIndex]) || []);
		return {
			...(shownGame?.whole ? recordOf(shownGame.whole) : { version: 1, rules, fleets, humans: [seat], actions: [] }),
			names: seatNames(setup),
			ruleSet: setup.ruleSet,
			assisted: false,
			audit: audit === 'verified' || audit === 'failed' ? audit : 'unverified',
		};
	}
}

function standingOf({ problem, isBehind, isUnsent, turn, audit }: Status): Summary['standing'] {
	if (problem || isBehind) return 'stopped';
	if (turn === 'yours') return turn;
	return isUnsent ? 'unsent' : audit ? 'ended' : 'theirs';
}
