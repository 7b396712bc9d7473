import { useApp } from 'ink';
import { createContext, useContext, useEffect, useEffectEvent, useState } from 'react';
import { inProcess, type RunTask } from '../worker/client.js';

export const RunTaskContext = createContext<RunTask>(inProcess);

export type Answered<Input, Output> = { readonly input: Input; readonly answer: Output };

/**
 * The latest answer to slow work. A new `input`, told by identity, is sent only once the last one is answered, so
 * that a held key leaves no queue of stale work. Null sends nothing.
 */
export function useAnswer<Input, Output>(
	input: Input | null,
	ask: (input: Input, runTask: RunTask) => Promise<Output>,
): Answered<Input, Output> | null {
	const { exit } = useApp();
	const runTask = useContext(RunTaskContext);
	const [sent, setSent] = useState<Input | null>(null);
	const [answered, setAnswered] = useState<Answered<Input, Output> | null>(null);
	const send = useEffectEvent((next: Input): void => {
		setSent(next);
		ask(next, runTask).then((answer) => setAnswered({ input: next, answer }), exit);
	});
	useEffect(() => {
		if (input !== null && input !== sent && sent === (answered?.input ?? null)) send(input);
	}, [input, sent, answered]);
	return answered;
}
