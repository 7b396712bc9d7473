import {
	createCipheriv,
	createDecipheriv,
	createHash,
	createPrivateKey,
	createPublicKey,
	diffieHellman,
	hkdfSync,
	type KeyObject,
	randomBytes,
	scrypt,
	sign,
	verify,
} from 'node:crypto';
import type { Random } from '../engine/random.js';

// Every key, hash and signature is written in lower-case hex. docs/protocol.md gives each formula.

const bytesOf = (hex: string): Buffer => Buffer.from(hex, 'hex');

export function freshSecret(): string {
	return randomBytes(32).toString('hex');
}

export function hashOf(...parts: readonly unknown[]): string {
	return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

/** Derives a separate key for each purpose. */
export function derive(key: string, ...purpose: readonly (string | number)[]): string {
	return Buffer.from(hkdfSync('sha256', bytesOf(key), '', purpose.join(' '), 32)).toString('hex');
}

/** Random numbers that a client in any language can repeat: the AES-CTR keystream, four bytes at a time. */
export function keystreamOf(key: string): Pick<Random, 'below'> {
	const cipher = createCipheriv('aes-256-ctr', bytesOf(key), Buffer.alloc(16));
	let unread = Buffer.alloc(0);
	return {
		below(bound: number): number {
			if (unread.length === 0) unread = cipher.update(Buffer.alloc(4096));
			const value = unread.readUInt32BE();
			unread = unread.subarray(4);
			return value % bound;
		},
	};
}

/** This is slow on purpose, so that guessing codes is slow too. */
export function keyOfCode(code: string): Promise<string> {
	return new Promise((resolve, reject) =>
		scrypt(code, 'battleship-tui', 32, { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 }, (error, key) =>
			error ? reject(error) : resolve(key.toString('hex')),
		),
	);
}

/** What stands before the 32 bytes of a key in DER, which is the form that Node reads. */
const prefixes = {
	signing: { private: '302e020100300506032b657004220420', public: '302a300506032b6570032100' },
	exchange: { private: '302e020100300506032b656e04220420', public: '302a300506032b656e032100' },
} as const;

/** Ed25519 or X25519. */
type KeyUse = keyof typeof prefixes;

export function privateKeyOf(secret: string, use: KeyUse): KeyObject {
	return createPrivateKey({ key: bytesOf(prefixes[use].private + derive(secret, use)), format: 'der', type: 'pkcs8' });
}

export function publicKeyOf(secret: string, use: KeyUse): string {
	return createPublicKey(privateKeyOf(secret, use)).export({ format: 'der', type: 'spki' }).toString('hex').slice(-64);
}

function imported(key: string, use: KeyUse): KeyObject {
	return createPublicKey({ key: bytesOf(prefixes[use].public + key), format: 'der', type: 'spki' });
}

/** Null for the few public keys that would make the result known to everyone. */
export function agreeKey(secret: string, exchangeKey: string): string | null {
	try {
		const keys = { privateKey: privateKeyOf(secret, 'exchange'), publicKey: imported(exchangeKey, 'exchange') };
		return diffieHellman(keys).toString('hex');
	} catch {
		return null;
	}
}

export function signatureOf(hash: string, key: KeyObject): string {
	return sign(null, bytesOf(hash), key).toString('hex');
}

export function isSignedBy(signingKey: string, hash: string, signature: string): boolean {
	return verify(null, bytesOf(hash), imported(signingKey, 'signing'), bytesOf(signature));
}

/** Where messages are posted, and the key that they are encrypted with. */
export type Channel = { readonly topic: string; readonly key: string };

export function channelOf(key: string, ...purpose: readonly string[]): Channel {
	return { topic: derive(key, ...purpose, 'topic'), key: derive(key, ...purpose, 'key') };
}

const [nonceBytes, tagBytes, blockBytes] = [12, 16, 512];

/** The message is padded, so that its length doesn't tell a hit from a miss. */
export function encrypt({ key }: Channel, message: object): string {
	const text = Buffer.from(JSON.stringify(message));
	const padded = Buffer.alloc(Math.ceil(text.length / blockBytes) * blockBytes, ' ');
	text.copy(padded);
	const nonce = randomBytes(nonceBytes);
	const cipher = createCipheriv('aes-256-gcm', bytesOf(key), nonce);
	return Buffer.concat([nonce, cipher.update(padded), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

/** Null unless it was encrypted with the channel's key. */
export function decrypt({ key }: Channel, content: string): string | null {
	try {
		const bytes = Buffer.from(content, 'base64');
		const cipher = createDecipheriv('aes-256-gcm', bytesOf(key), bytes.subarray(0, nonceBytes), {
			authTagLength: tagBytes,
		});
		cipher.setAuthTag(bytes.subarray(-tagBytes));
		return Buffer.concat([cipher.update(bytes.subarray(nonceBytes, -tagBytes)), cipher.final()]).toString();
	} catch {
		return null;
	}
}
