import { type ReactNode, useMemo } from 'react';
import type { Decision } from '../../coach/judge.js';
import { fireAt } from '../../engine/action.js';
import { makeCell } from '../../engine/notation.js';
import { useAnswer } from '../use-answer.js';
import { PositionPage } from './position-page.js';
import type { PageProps, Retry } from './reducer.js';

/** A costly shot as a puzzle. The odds and the better shot stay hidden until the player has chosen. */
export function RetryPage({ state, keys, retry }: PageProps & { readonly retry: Retry }): ReactNode {
	const { playback, warning } = state;
	const { shot, cursor, tried, others } = retry;
	const { turn, target } = shot;
	const view = useMemo(() => playback.viewAt(turn.step, turn.seat), [playback, turn]);
	const decision = useMemo(
		(): Decision | null => tried && { knowledge: view, action: fireAt(target, [...others, tried]) },
		[view, target, others, tried],
	);
	const latest = useAnswer(decision, (asked, runTask) => runTask('judge', asked));
	const task = `In the game it was ${makeCell(view.rules, shot.cell)}.${tried ? '' : ' What is the best shot?'}`;
	return (
		<PositionPage
			title={`Turn ${turn.round} again`}
			status={`Aim ${makeCell(view.rules, cursor)}`}
			notice={warning ? { text: warning, role: 'warning' } : { text: task, role: 'strong' }}
			keys={keys}
			playback={playback}
			view={view}
			target={target}
			aim={{ cursor, aimed: others }}
			judged={latest?.input === decision ? { ...latest.answer, shots: latest.answer.shots.slice(-1) } : undefined}
			showsOdds
		/>
	);
}
