import * as crypto from 'node:crypto';

// A guest that is written from docs/protocol.md, and shares no code with the game. It says whatever it is told to.

const H = (...parts) => crypto.createHash('sha256').update(JSON.stringify(parts)).digest('hex');
const K = (key, info) => Buffer.from(crypto.hkdfSync('sha256', Buffer.from(key, 'hex'), '', info, 32)).toString('hex');
const channel = (key, prefix) => ({
	topic: K(key, `${prefix} topic`),
	key: Buffer.from(K(key, `${prefix} key`), 'hex'),
});
const raw = ({ publicKey }) => Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex');
const fresh = () => crypto.randomBytes(32).toString('hex');

export class OtherClient {
	log = [];
	/** The host's entries. */
	heard = [];
	moves = [];
	nonce = fresh();
	salt = fresh();
	#signing = crypto.generateKeyPairSync('ed25519');
	#exchange = crypto.generateKeyPairSync('x25519');

	constructor(relay, codeKey, name = 'Eve') {
		this.name = name;
		this.lobby = channel(codeKey, 'lobby');
		this.transport = relay.connect({ onMessage: (topic, content) => this.#receive(topic, content), onChange() {} });
		this.transport.listen([this.lobby.topic]);
	}

	post({ topic, key }, message) {
		const nonce = crypto.randomBytes(12);
		const cipher = crypto.createCipheriv('aes-256-gcm', key, nonce);
		const text = typeof message === 'string' ? message : JSON.stringify({ protocol: 1, ...message });
		this.transport.post(
			topic,
			Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64'),
		);
	}

	#receive(topic, content) {
		const bytes = Buffer.from(content, 'base64');
		const cipher = crypto.createDecipheriv(
			'aes-256-gcm',
			(topic === this.lobby.topic ? this.lobby : this.in).key,
			bytes.subarray(0, 12),
		);
		cipher.setAuthTag(bytes.subarray(-16));
		const message = JSON.parse(Buffer.concat([cipher.update(bytes.subarray(12, -16)), cipher.final()]));
		if (message.type === 'offer' && !this.series) this.#join(message);
		for (const { author, index, body } of message.entries ?? [])
			if (author === 'host') this.heard[index] = JSON.parse(body);
	}

	#join({ host, rules }) {
		const guest = { name: this.name, signingKey: raw(this.#signing), exchangeKey: raw(this.#exchange) };
		const added = ['nameHits', 'noTouch', 'salvo', 'shootAgain'].filter((name) => rules[name]);
		const { size, ships, sinking, moves, scans, scanSize } = rules;
		const keys = [host.signingKey, host.exchangeKey, guest.signingKey, guest.exchangeKey];
		this.rules = rules;
		this.series = H('series', ...keys, size, ships, sinking, moves, scans, scanSize, added);
		this.game = H('game', this.series, 0);
		const x = Buffer.from(host.exchangeKey, 'hex').toString('base64url');
		const publicKey = crypto.createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'X25519', x } });
		const shared = crypto.diffieHellman({ privateKey: this.#exchange.privateKey, publicKey }).toString('hex');
		[this.in, this.out] = ['host', 'guest'].map((role) => channel(shared, `${this.series} ${role}`));
		this.transport.listen([this.in.topic]);
		this.post(this.lobby, { type: 'join', guest });
		this.say({
			type: 'start',
			nonceHash: H('secret', this.game, 'guest', this.nonce),
			saltHash: H('secret', this.game, 'guest', this.salt),
		});
	}

	say(...bodies) {
		const first = this.log.length;
		for (const given of bodies) {
			const [index, previous] = [this.log.length, this.log.at(-1)?.hash ?? this.series];
			const body = typeof given === 'string' ? given : JSON.stringify(given);
			const hash = H('entry', this.series, 'guest', index, previous, body);
			const signature = crypto.sign(null, Buffer.from(hash, 'hex'), this.#signing.privateKey).toString('hex');
			this.log.push({ author: 'guest', index, previous, body, signature, hash });
		}
		this.post(this.out, {
			holds: { host: this.heard.length, guest: this.log.length },
			entries: this.log.slice(first),
			wantsAnswer: false,
		});
	}

	get #toss() {
		return H('toss', this.game, this.heard.find(({ type }) => type === 'toss').nonce, this.nonce);
	}

	get seat() {
		return Number.parseInt(this.#toss[0], 16) % 2 === 0 ? 1 : 0;
	}

	get dealtFleet() {
		const stream = crypto.createCipheriv(
			'aes-256-ctr',
			Buffer.from(H('deal', this.#toss, this.salt), 'hex'),
			Buffer.alloc(16),
		);
		const below = (bound) => stream.update(Buffer.alloc(4)).readUInt32BE() % bound;
		const { size, ships } = this.rules;
		let [fleet, taken] = [[], []];
		while (fleet.length < ships.length) {
			const length = ships[fleet.length];
			const [along, across, isVertical] = [below(size - length + 1), below(size), below(2)];
			const cells = Array.from({ length }, (_, at) => (isVertical ? [along + at, across] : [across, along + at]));
			const ship = { row: cells[0][0], column: cells[0][1], direction: isVertical ? 'vertical' : 'horizontal', length };
			const clashes = cells.some((cell) => taken.includes(cell.join()));
			[fleet, taken] = clashes
				? [[], []]
				: [
						[...fleet, ship],
						[...taken, ...cells.map(String)],
					];
		}
		return fleet;
	}

	fleetEntry(fleet) {
		return {
			type: 'fleet',
			hash: H(
				'fleet',
				this.game,
				'guest',
				this.salt,
				fleet.map((it) => [it.row, it.column, it.direction, it.length]),
			),
		};
	}

	moveEntry(ship, step) {
		const salt = fresh();
		this.moves.push({ ship, step, salt });
		return { type: 'move', hash: H('move', this.game, 'guest', salt, ship, step) };
	}

	revealEntry(fleet) {
		return { type: 'reveal', salt: this.salt, fleet, moves: this.moves };
	}
}
