import type { ReactNode } from 'react';
import { focusIn, type ShownTurn } from '../../app/screens/replay.js';
import type { Grade } from '../../coach/judge.js';
import type { Cell } from '../../engine/cell.js';
import { opponentsOf } from '../../engine/view.js';
import { layOutGame } from '../../layout/game.js';
import { wrapped } from '../../layout/lines.js';
import { nameOf } from '../../text/narration.js';
import type { Tone } from '../../text/notice.js';
import { adviceWithheld, betterOf, choiceOf } from '../../text/review.js';
import { GameBoards } from '../board/game-boards.js';
import { logLines } from '../board/log.js';
import { sceneOf } from '../board/scene.js';
import { SingleBoard } from '../board/single-board.js';
import { useSurface } from '../components/surface.js';

const gradeTones: Record<Grade, Tone> = { best: 'good', good: 'strong', doubtful: 'warning', mistake: 'bad' };

/** A moment of a past game, with the coach's opinion of the shot that follows. */
export function PositionView({ turn }: { readonly turn: ShownTurn }): ReactNode {
	const { theme, space } = useSurface();
	const { playback, view, target, aim, judged, showsOdds } = turn;
	const shots = judged?.shots ?? [];
	const odds = showsOdds && shots.length > 0 && !playback.withholdsAdvice ? judged?.odds : undefined;
	const worst = shots.toSorted((one, other) => other.cost - one.cost).slice(0, 1);
	const better: Cell[] = worst.flatMap(({ grade, best }) => (grade !== 'best' && best ? [best] : []));
	const lines = worst.flatMap((shot) => [
		theme.paint[gradeTones[shot.grade]](choiceOf(playback, shot)),
		betterOf(playback, shot),
	]);
	if (playback.withholdsAdvice) lines.push(theme.paint.muted(adviceWithheld));
	/** Gives the opinion, and under it the game so far where there is room. */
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
			<SingleBoard
				scene={{ ...sceneOf(view, 1), ...aim, odds, better }}
				title={playback.names[1]}
				focus={aim.cursor}
				sunk={view.sides[1].sunk}
				notes={{ title: 'Coach', linesFor }}
			/>
		);
	return (
		<GameBoards
			view={view}
			names={playback.names.map((_, seat) => nameOf(playback, seat))}
			layout={layOutGame(view.rules, space, 'notes')}
			main={target ?? opponentsOf(view)[0]}
			active={target ?? null}
			commentary={{ title: 'Coach', linesFor }}
			sceneFor={(side) => (side === target ? { ...sceneOf(view, side), ...aim, odds, better } : sceneOf(view, side))}
			focusFor={(side, scene) => (side === target ? focusIn(turn) : scene.latest?.at(-1))}
		/>
	);
}
