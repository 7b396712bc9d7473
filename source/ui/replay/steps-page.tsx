import { type ReactNode, useMemo } from 'react';
import { capitalised } from '../../engine/text.js';
import { outcomeOf, storyOf } from '../../text/review.js';
import type { Notice } from '../components/frame.js';

import { promptFor } from '../text-input.js';
import { useTheme } from '../theme/theme.js';
import { useAnswer } from '../use-answer.js';
import { PositionPage } from './position-page.js';
import { currentTurn, type PageProps, turnField } from './reducer.js';

/** The position just before a turn, so that the odds on show are those that the shooter had. */
export function StepsPage({ state, keys }: PageProps): ReactNode {
	const { glyphs } = useTheme();
	const { playback, seat, typed, warning } = state;
	const turn = currentTurn(state);
	const step = turn?.step ?? playback.end;
	const decision = useMemo(() => (turn ? playback.decisionAt(turn) : null), [playback, turn]);
	const latest = useAnswer(decision, (asked, runTask) => runTask('judge', asked));
	const action = decision?.action;
	const target = action && 'target' in action ? action.target : undefined;
	// With two seats the boards keep their places. With more, the shooter's comes first.
	const first = seat ?? (playback.rules.seats > 2 && turn ? turn.seat : playback.seats[0]);
	const view = useMemo(
		() => (seat === null ? playback.everythingAt(step, first) : playback.viewAt(step, seat)),
		[playback, step, seat, first],
	);

	let notice: Notice = { text: turn ? storyOf(playback, turn) : outcomeOf(playback), role: 'strong' };
	if (warning) notice = { text: warning, role: 'warning' };
	if (typed !== null) notice = promptFor(turnField, typed, null, glyphs);
	return (
		<PositionPage
			title={`${capitalised(playback.title)} ${glyphs.dot} ${seat === null ? 'everything shown' : `as ${seat === playback.you ? 'you' : playback.names[seat]} saw it`}`}
			status={turn ? `Turn ${turn.round} of ${playback.turns.at(-1)?.round}` : 'The end'}
			notice={notice}
			keys={keys}
			playback={playback}
			view={view}
			target={target}
			aim={{
				cursor: action?.type === 'shoot' ? action.cell : undefined,
				aimed: action?.type === 'salvo' ? action.cells : undefined,
				scan: action?.type === 'scan' ? action.corner : undefined,
			}}
			judged={latest?.input === decision ? latest.answer : undefined}
			showsOdds={state.showsOdds}
		/>
	);
}
