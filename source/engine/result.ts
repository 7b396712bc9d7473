export type RefusalCode =
	| 'bad-rules'
	| 'bad-fleet'
	| 'bad-text'
	| 'game-over'
	| 'not-your-turn'
	| 'off-board'
	| 'already-shot'
	| 'bad-salvo'
	| 'bad-target'
	| 'bad-ship'
	| 'blocked'
	| 'none-left';

/** Why something was not done: a code for programs, and a sentence for people. */
export type Refusal = { readonly ok: false; readonly code: RefusalCode; readonly message: string };

export type Accepted<Value> = { readonly ok: true; readonly value: Value };

export type Result<Value> = Accepted<Value> | Refusal;

export function accept<Value>(value: Value): Accepted<Value> {
	return { ok: true, value };
}

export function refuse(code: RefusalCode, message: string): Refusal {
	return { ok: false, code, message };
}

/** A fault in what the user supplied, as opposed to a fault in the program. */
export class InputError extends Error {
	override readonly name = 'InputError';
}

export function unwrap<Value>(result: Result<Value>): Value {
	if (!result.ok) throw new InputError(result.message);
	return result.value;
}
