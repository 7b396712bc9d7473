import type { ComponentProps, ReactNode } from 'react';
import type { Grade, Judged } from '../../coach/judge.js';
import type { Playback } from '../../coach/playback.js';
import type { Cell } from '../../engine/cell.js';
import { opponentsOf, type View } from '../../engine/view.js';
import { nameOf } from '../../text/narration.js';
import { adviceWithheld, betterOf, choiceOf } from '../../text/review.js';
import { logLines } from '../battle/battle-log.js';
import { GameBoards } from '../board/game-boards.js';
import { layOutGame } from '../board/game-layout.js';
import { type Scene, sceneOf } from '../board/scene.js';
import { SingleBoard } from '../board/single-board.js';
import { Frame, useContentLines } from '../components/frame.js';
import { wrapped } from '../components/lines.js';
import type { Role } from '../theme/theme.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';

type Props = Pick<ComponentProps<typeof Frame>, 'title' | 'status' | 'notice' | 'keys'> & {
	readonly playback: Playback;
	readonly view: View;
	/** The board that is being aimed at, and what to draw on it. */
	readonly target: number | undefined;
	readonly aim: Pick<Scene, 'cursor' | 'scan' | 'aimed'>;
	/** The coach's opinion, once it is there. */
	readonly judged: Judged | undefined;
	readonly showsOdds: boolean;
};

const gradeRoles: Record<Grade, Role> = { best: 'good', good: 'strong', doubtful: 'warning', mistake: 'bad' };

/** A moment of a past game, with the coach's opinion of the shot that follows. */
export function PositionPage({ playback, view, target, aim, judged, showsOdds, ...frame }: Props): ReactNode {
	const theme = useTheme();
	const height = useContentLines();
	const notice = height - useContentLines(frame.notice);
	const layout = layOutGame(view.rules, { width: useViewport().columns, height, wrapped: notice });
	const shots = judged?.shots ?? [];
	const odds = showsOdds && shots.length > 0 && !playback.withholdsAdvice ? judged?.odds : undefined;
	const worst = shots.toSorted((one, other) => other.cost - one.cost).slice(0, 1);
	const better: Cell[] = worst.flatMap(({ grade, best }) => (grade !== 'best' && best ? [best] : []));
	const lines = worst.flatMap((shot) => [
		theme.paint[gradeRoles[shot.grade]](choiceOf(playback, shot)),
		betterOf(playback, shot),
	]);
	if (playback.withholdsAdvice) lines.push(theme.paint.muted(adviceWithheld));
	/** The opinion, and under it the game so far where there is room. */
	function linesFor(width: number, room: number): string[] {
		const opinion = lines.filter(Boolean).flatMap((line) => wrapped(line, width));
		// The log starts at the same line whatever the opinion's length, so that it doesn't jump about.
		const start = Math.max(8, opinion.length + 1);
		if (room < start + 4) return opinion;
		const log = logLines({ view, audience: playback, width, lines: room - start }, theme);
		return [...opinion, ...new Array<string>(start - opinion.length).fill(''), ...log];
	}
	if (view.rules.solo)
		return (
			<Frame {...frame}>
				<SingleBoard
					scene={{ ...sceneOf(view, 1), ...aim, odds, better }}
					title={playback.names[1]}
					notice={frame.notice}
					focus={aim.cursor}
					sunk={view.sides[1].sunk}
					current={null}
					notes={{ title: 'Coach', linesFor }}
				/>
			</Frame>
		);
	return (
		<Frame {...frame}>
			<GameBoards
				view={view}
				names={playback.names.map((_, seat) => nameOf(playback, seat))}
				layout={layout}
				target={target === undefined || target === view.seat ? opponentsOf(view)[0] : target}
				active={target ?? null}
				commentary={{ title: 'Coach', linesFor }}
				sceneFor={(side) => (side === target ? { ...sceneOf(view, side), ...aim, odds, better } : sceneOf(view, side))}
				focusFor={(side, scene) =>
					side === target ? (aim.cursor ?? aim.scan ?? aim.aimed?.[0]) : scene.latest?.at(-1)
				}
			/>
		</Frame>
	);
}
