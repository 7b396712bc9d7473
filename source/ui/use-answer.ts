import { useApp } from 'ink';
import { useEffect, useEffectEvent, useState } from 'react';

export type Answered<Question, Answer> = { readonly question: Question; readonly answer: Answer };

/**
 * The latest answer to slow work. A new `question`, told by identity, is asked only once the last one is answered, so
 * that a held key leaves no queue of stale questions. Null asks nothing.
 */
export function useAnswer<Question, Answer>(
	question: Question | null,
	ask: (question: Question) => Promise<Answer>,
): Answered<Question, Answer> | null {
	const { exit } = useApp();
	const [sent, setSent] = useState<Question | null>(null);
	const [answered, setAnswered] = useState<Answered<Question, Answer> | null>(null);
	const send = useEffectEvent((next: Question): void => {
		setSent(next);
		ask(next).then((answer) => setAnswered({ question: next, answer }), exit);
	});
	useEffect(() => {
		if (question !== null && question !== sent && sent === (answered?.question ?? null)) send(question);
	}, [question, sent, answered]);
	return answered;
}
