import type { ComponentProps, ReactNode } from 'react';
import type { Grade, Judged } from '../../coach/judge.js';
import type { Playback } from '../../coach/playback.js';
import type { Cell } from '../../engine/cell.js';
import { opponentsOf, type View } from '../../engine/view.js';
import { adviceWithheld, betterOf, choiceOf } from '../../text/review.js';
import { GameBoards } from '../board/game-boards.js';
import { layOutGame } from '../board/game-layout.js';
import { type Scene, sceneOf } from '../board/scene.js';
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

export const gradeRoles: Record<Grade, Role> = { best: 'good', good: 'strong', doubtful: 'warning', mistake: 'bad' };

/** A moment of a past game, with the coach's opinion of the shot that follows. */
export function Position({ playback, view, target, aim, judged, showsOdds, ...frame }: Props): ReactNode {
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
	const linesFor = (width: number): string[] => lines.filter(Boolean).flatMap((line) => wrapped(line, width));
	return (
		<Frame {...frame}>
			<GameBoards
				view={view}
				names={playback.names}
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
