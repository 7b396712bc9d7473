import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { vi } from 'vitest';
import { strategies } from '../../source/bots/strategies.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { recordOf } from '../../source/engine/record.js';
import { isMyTurn } from '../../source/engine/view.js';
import { Peer } from '../../source/net/peer.js';
import { networkFile } from '../../source/storage/network-format.js';

export const hexOf = (text) => createHash('sha256').update(text).digest('hex');

/** A relay in memory. Each hop may lose a message, repeat it, or hold it back until later ones have passed. */
export class FakeRelay {
	stored = new Map();
	posts = 0;
	#listeners = new Set();
	#fault = null;

	constructor({ seed = '', loss = 0, repeats = 0, longestDelay = 1 } = {}) {
		Object.assign(this, { random: createRandom(seed), loss, repeats, longestDelay });
	}

	#hop(arrive) {
		if (this.random.fraction() < this.loss) return;
		do setTimeout(arrive, 1 + this.random.below(this.longestDelay));
		while (this.random.fraction() < this.repeats);
	}

	/** From now on it takes no post. */
	refuse(fault) {
		this.#fault = fault;
		for (const client of this.#listeners) client.listener.onChange();
	}

	connect = (listener) => {
		const client = { listener, topics: [], isOpen: true, isSettled: false };
		client.deliver = (topic, content) =>
			client.isOpen && client.topics.includes(topic) && listener.onMessage(topic, content);
		this.#listeners.add(client);
		return {
			state: () => ({
				isSettled: client.isSettled,
				hasRelay: !this.#fault,
				hasLan: false,
				fault: this.#fault,
				isSlowed: false,
				isPosting: false,
				isDelivered: client.isSettled && !this.#fault,
			}),
			listen: (topics) => {
				client.topics = topics;
				setTimeout(() => {
					for (const topic of topics)
						for (const content of this.stored.get(topic) ?? []) client.deliver(topic, content);
					client.isSettled = true;
					if (client.isOpen) listener.onChange();
				}, 2);
			},
			post: (topic, content) => {
				if (!client.isOpen || this.#fault) return;
				setTimeout(() => client.isOpen && listener.onChange?.(), 1);
				this.posts++;
				this.#hop(() => {
					this.stored.set(topic, [content, ...(this.stored.get(topic) ?? [])].slice(0, 20));
					for (const other of this.#listeners) if (other !== client) this.#hop(() => other.deliver(topic, content));
				});
			},
			close: () => {
				client.isOpen = false;
				this.#listeners.delete(client);
			},
		};
	};
}

/** Gives what `freshState` would, but from a seed, and without the half second that scrypt takes. */
export const stateFor = (role, rules, seed, name = role === 'host' ? 'Ann' : 'Bob') => ({
	role,
	name,
	route: { relays: ['ws://127.0.0.1:1'], usesLan: false },
	code: 'zoo-zoo-zoo-zoo',
	codeKey: hexOf('code'),
	secret: hexOf(`${seed} ${name}`),
	rules: role === 'host' ? rules : null,
	peer: null,
	logs: { host: [], guest: [] },
	acknowledged: 0,
	delivered: 0,
	closedGames: 0,
	fleets: [],
	sawRollback: false,
	isCancelled: false,
});

/** A program and its disk. What it decides follows from its view alone, so a game comes out the same however it is cut up. */
export class Player {
	saves = 0;
	/** `{ at, isSaved }`: it dies at that save, just before or just after the disk has it. */
	death = null;
	strategy = 'hunter';
	games = 1;
	isAlive = false;
	isDiskFull = false;

	constructor(relay, state) {
		Object.assign(this, { relay, disk: JSON.stringify(state), isNew: true });
	}

	get status() {
		return this.peer.status();
	}

	get view() {
		return this.peer?.shownGame?.view;
	}

	/** This record is the same on both machines. */
	get record() {
		const whole = this.peer?.shownGame?.whole;
		return whole && { ...recordOf(whole), humans: [] };
	}

	get isDone() {
		return this.isAlive && this.peer.gameIndex === this.games - 1 && this.status.audit === 'verified';
	}

	start() {
		const state = v.parse(networkFile.entries.state, JSON.parse(this.disk));
		const save = (next) => {
			if (this.isDiskFull) return false;
			const isFatal = this.death?.at === this.saves++;
			if (!isFatal || this.death.isSaved) this.disk = JSON.stringify(next);
			if (isFatal) this.kill();
			return true;
		};
		this.peer = new Peer({ state, isNew: this.isNew || !state.rules, connect: this.relay.connect, save });
		this.isNew = false;
		this.isAlive = true;
		this.peer.start();
		return this;
	}

	kill() {
		this.peer.close();
		this.isAlive = false;
	}

	/** Takes one decision, if one is due. */
	play() {
		const { phase, rules, audit, problem } = this.status;
		if (problem === 'no-game') this.kill();
		else if (phase === 'placing')
			this.peer.place(randomFleet(rules, createRandom(`${this.peer.state.secret} ${this.peer.gameIndex}`)));
		else if (audit === 'verified' && this.peer.gameIndex < this.games - 1) this.peer.askForRematch();
		else if (phase === 'battle' && isMyTurn(this.view)) {
			const refusal = this.peer.submit(strategies[this.strategy].act(this.view, createRandom(this.view.log.length)));
			if (refusal) throw new Error(refusal.message);
		}
	}
}

export const pair = (relay, rules, seed) =>
	['host', 'guest'].map((role) => new Player(relay, stateFor(role, rules, seed)));

/** Lets the players play on fake timers, and starts again any that has died. */
export function playUntil(players, isDone = () => players.every((it) => it.isDone), eachStep = () => {}) {
	for (let step = 0; !isDone(); step++) {
		if (step > 20_000) throw new Error(`Stuck at ${JSON.stringify(players.map((it) => it.status))}`);
		for (const player of players) {
			if (player.isAlive) player.play();
			else player.start();
		}
		eachStep(step);
		vi.advanceTimersToNextTimer();
	}
}
