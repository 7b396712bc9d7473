import { gridText } from '../engine/grid.js';
import { entriesOf } from '../engine/log.js';
import { isNumbered, makeCell, shipName, takesNumbers } from '../engine/notation.js';
import type { Observation, Sighting } from '../engine/observation.js';
import type { Place } from '../engine/places.js';
import { conventionsOf, type Rules, ruleSets, sameRules } from '../engine/rules.js';
import { boardOrder, hitsOn, shipsAfloat, type View } from '../engine/view.js';
import { modeOf } from '../modes/mode-of.js';
import type { Debrief, VisibleSnapshot } from '../modes/snapshot.js';
import type { DailyResult } from '../progress/streaks.js';
import { starSentences } from '../text/campaign.js';
import {
	calendarKey,
	calendarLines,
	calendarSentence,
	gradeText,
	monthTitle,
	peopleSentence,
	scoreText,
	shareLines,
	spreadSentence,
	streakText,
	whatNext,
} from '../text/daily.js';
import { houseRuleSentences } from '../text/descriptions.js';
import { labelledGrid } from '../text/grids.js';
import { summaryLines } from '../text/listening.js';
import { nameOf, reportOf, sentenceOf, winnerSentence } from '../text/narration.js';
import { changeNotes, changeText } from '../text/rating.js';
import { hintsSentence, outSentence } from '../text/result.js';
import type { Console } from './console.js';
import { listenerLine } from './questions.js';
import { isQuietAtTerminal, quietReminder } from './quiet.js';
import { helpLine } from './turn.js';

const lineWidth = 80;
const gap = '  ';

export const marksLine = 'Marks: ? unknown, . water, S ship, o miss, X hit, # sunk.';

/** Everything that plain mode prints, apart from its prompts. */
export class BattleshipView {
	readonly #io: Console;
	readonly #names: readonly string[];
	/** The reader is not one person throughout, so each is called by its name. */
	readonly #usesNames: boolean;

	constructor(io: Console, names: readonly string[], usesNames = false) {
		this.#usesNames = usesNames;
		this.#io = io;
		this.#names = names;
	}

	showIntroduction(rules: Rules, hasHints: boolean, hasPrompts: boolean): void {
		// The lab's transcript has no word for listeners, but a person must still learn why the grids are gone.
		if (hasPrompts && (isLab(rules) || isBareLab(rules)) && isQuietAtTerminal(this.#io)) this.#io.say(quietReminder);
		if (isBareLab(rules)) return;
		if (!conventionsOf(rules).letteredShips && !this.#io.isQuiet) this.#io.say(marksLine);
		if (!hasPrompts) return;
		if (!isNumbered(rules)) this.#io.say('The row prompt also takes a whole cell, such as A1.');
		const forListeners = isLab(rules) ? [] : [listenerLine(rules, isQuietAtTerminal(this.#io))];
		this.#paragraph([...houseRuleSentences(rules), helpLine(hasHints), ...forListeners]);
	}

	showGrids(view: View): void {
		const { rules } = view;
		// Rows and columns that count from 0 need no labels, and the lab's transcript has none.
		const isLabelled = !isNumbered(rules);
		const blocks = boardOrder(view).map((side) => {
			const grid = gridText(view, side);
			const rows = isLabelled ? labelledGrid(rules, [...grid.join('')], 3) : grid;
			return isLabelled || rules.seats > 2 ? [this.#titleOf(view, side), ...rows] : rows;
		});
		const width = Math.max(...blocks.flat().map((line) => line.length));
		const abreast = Math.max(isLabelled ? 1 : 2, Math.floor((lineWidth + gap.length) / (width + gap.length)));
		for (let first = 0; first < blocks.length; first += abreast) {
			const band = blocks.slice(first, first + abreast);
			this.#paragraph(
				band[0].map((_, row) =>
					band
						.map((block) => block[row].padEnd(width))
						.join(gap)
						.trimEnd(),
				),
			);
		}
		if (!isBareLab(rules) && !view.outcome)
			this.#paragraph(boardOrder(view).map((side) => this.#fleetLine(view, side)));
	}

	/** Tells what has happened since the seat's first `from` observations. */
	showEvents(view: View, you: number | null, from: number, isInFull = false): void {
		// Without the grids, only a sentence can answer a shot.
		const isBare = isBareLab(view.rules) && !this.#io.isQuiet && !isInFull;
		const lines = entriesOf(view.log, from).flatMap((seen) => this.#sentences(view, you, seen, isBare));
		if (lines.length > 0) this.#paragraph(lines);
	}

	/** The same events with the answer to every shot, which the lab's transcript leaves to the grids. */
	eventsInFull(view: View, from: number): string[] {
		return entriesOf(view.log, from).flatMap((seen) => this.#sentences(view, view.seat, seen, false));
	}

	showPlace(seat: number, place: Place): void {
		this.#paragraph([outSentence(this.#names, seat, place)]);
	}

	showEnding(game: VisibleSnapshot, debrief: Debrief): void {
		const { view, isAssisted } = game;
		const audience = { names: this.#names, you: this.#usesNames ? null : view.seat };
		const mode = modeOf(game.lineup);
		const remark = mode.remark?.(game, debrief);
		if (!isLab(view.rules))
			this.#paragraph([
				...summaryLines(view, audience, debrief.appraisals ?? []),
				...(isAssisted ? [hintsSentence(audience)] : []),
			]);
		if (debrief.rating) this.#paragraph([`Rating: ${changeText(debrief.rating)}.`, ...changeNotes(debrief.rating)]);
		if (debrief.mission?.last) this.#paragraph(starSentences(debrief.mission));
		if (remark) this.#paragraph([remark]);
		if (debrief.daily) this.#showCalendar(debrief.daily);
		const lastLine = mode.lastLine?.(game, audience, !this.#io.isInteractive);
		if (lastLine) this.#io.say(lastLine);
		else if (this.#usesNames) this.#io.say(winnerSentence(this.#names, view));
		else this.#io.say(view.outcome?.winner === view.seat ? 'You win!' : 'You lose...');
	}

	#showCalendar(result: DailyResult): void {
		const { attempt, attempts, streak } = result;
		this.#paragraph([
			`Par was ${attempt.par}: ${scoreText(attempt)}.`,
			...(attempt.result === 'win' ? [`${gradeText(attempt)}. ${peopleSentence(attempt.shots)}`] : []),
			spreadSentence(attempts),
			`Streak: ${streakText(streak)}. ${whatNext(result)}`,
		]);
		this.#paragraph(
			this.#io.isQuiet
				? [calendarSentence(attempt.date, attempts)]
				: [monthTitle(attempt.date), ...calendarLines(attempt.date, attempts), calendarKey.join('  ')],
		);
		this.#paragraph(['For a friend:', ...shareLines(result, true)]);
	}

	#sentences(view: View, you: number | null, seen: Observation, isBare: boolean): string[] {
		const report = reportOf(view, { names: this.#names, you }, seen);
		const { actor, target, cell, deed } = report;
		if (seen.type === 'shot' && seen.target === you)
			return [isBare ? `${cell} was shot!` : `${cell} was shot! ${actor} ${deed}.`];
		if (seen.type === 'scan' && seen.by === you)
			return [`From ${cell}${target ? ` of ${target}` : ''}, you ${deed}.`, ...sightingLines(view, seen.sightings)];
		// In the lab's transcript the next grids answer your shot, but a hand-over comes before them.
		return report.isShot && isBare && !this.#usesNames ? [] : [sentenceOf(report)];
	}

	#fleetLine(view: View, side: number): string {
		const { rules } = view;
		const afloat = shipsAfloat(view, side).map((ship) => {
			const hits = rules.nameHits ? hitsOn(view, side, ship).map((cell) => makeCell(rules, cell)) : [];
			return `${shipName(rules, ship)} (${rules.ships[ship]}${hits.length > 0 ? `, hit at ${hits.join(' ')}` : ''})`;
		});
		const state = view.contenders.includes(side) ? `${afloat.join(', ')} afloat` : 'out of the game';
		return `${this.#titleOf(view, side)}: ${state}.`;
	}

	#titleOf(view: View, side: number): string {
		return nameOf({ names: this.#names, you: this.#usesNames ? null : view.seat }, side);
	}

	#paragraph(lines: readonly string[]): void {
		this.#io.say(`${lines.join('\n')}\n`);
	}
}

/** The transcripts of the lab's games are fixed, so they get no line for listeners and no summary. */
function isLab(rules: Rules): boolean {
	return takesNumbers(rules);
}

/** The game of the lab's first two phases, on any board, whose transcript is fixed and leaves no room for more words. */
function isBareLab(rules: Rules): boolean {
	return sameRules(rules, { ...ruleSets.quick, ships: rules.ships }, ['size']);
}

function sightingLines({ rules }: View, sightings: readonly Sighting[]): string[] {
	const named = (ship: number | null): string => (rules.nameHits && ship !== null ? ` (${shipName(rules, ship)})` : '');
	const cells = sightings
		.filter(({ sight }) => sight === 'ship')
		.map((it) => makeCell(rules, it.cell) + named(it.ship));
	return cells.length > 0 ? [`Afloat at ${cells.join(', ')}.`] : [];
}
