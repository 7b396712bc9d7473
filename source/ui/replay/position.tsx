import type { ComponentProps, ReactNode } from 'react';
import type { Grade, Judged } from '../../coach/judge.js';
import type { Playback } from '../../coach/playback.js';
import type { Cell } from '../../engine/cell.js';
import { opponentsOf, type View } from '../../engine/view.js';
import { adviceWithheld, betterOf, choiceOf } from '../../text/review.js';
import { BoardRow, useBoardRowLayout } from '../board/board-row.js';
import { heatLegend } from '../board/draw-sea.js';
import { type Scene, sceneOf } from '../board/scene.js';
import { Frame } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import type { Role } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';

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
	const layout = useBoardRowLayout(view, 2);
	const shots = judged?.shots ?? [];
	const odds = showsOdds && shots.length > 0 && !playback.withholdsAdvice ? judged?.odds : undefined;
	const worst = shots.toSorted((one, other) => other.cost - one.cost).slice(0, 1);
	const better: Cell[] = worst.flatMap(({ grade, best }) => (grade !== 'best' && best ? [best] : []));
	const lines = worst.flatMap((shot) => [
		theme.paint[gradeRoles[shot.grade]](choiceOf(playback, shot)),
		betterOf(playback, shot),
	]);
	const opinion = layout.outer.width >= 70 ? [lines.join(' ')] : lines;
	const legend = odds ? [heatLegend(odds, theme, layout.outer.width)] : [];
	if (playback.withholdsAdvice) legend.push(theme.paint.muted(adviceWithheld));
	return (
		<Frame {...frame} {...layout.outer}>
			<BoardRow
				view={view}
				names={playback.names}
				layout={layout}
				target={target === undefined || target === view.seat ? opponentsOf(view)[0] : target}
				active={target ?? null}
				sceneFor={(side) => (side === target ? { ...sceneOf(view, side), ...aim, odds, better } : sceneOf(view, side))}
				focusFor={(side, scene) =>
					side === target ? (aim.cursor ?? aim.scan ?? aim.aimed?.[0]) : scene.latest?.at(-1)
				}
			/>
			<Lines lines={[...opinion, ...legend].slice(0, layout.logLines)} />
		</Frame>
	);
}
