import { entriesOf } from '../engine/log.js';
import { makeCell, shipName } from '../engine/notation.js';
import type { Observation, Sighting } from '../engine/observation.js';
import { conventionsOf, type Rules } from '../engine/rules.js';
import { boardOrder, type View } from '../engine/view.js';
import { labelledGrid } from '../reports/grids.js';
import { nameOf, reportOf } from '../session/narration.js';
import { houseRuleSentences } from '../session/rule-summaries.js';
import type { Console } from './console.js';
import { namelessLegend } from './grid-text.js';
import { helpLine } from './turn.js';

const lineWidth = 80;
const gap = '  ';

/** Everything that plain mode prints, apart from its prompts. */
export class BattleshipView {
	readonly #io: Console;
	readonly #names: readonly string[];
	/** The reader is not always the same seat, so each is called by its name. */
	readonly #isShared: boolean;

	constructor(io: Console, names: readonly string[], isShared = false) {
		this.#isShared = isShared;
		this.#io = io;
		this.#names = names;
	}

	showIntroduction(rules: Rules): void {
		if (isBareLab(rules)) return;
		if (!conventionsOf(rules).letteredShips)
			this.#io.say(`${namelessLegend}\nThe row prompt also takes a whole cell, such as A1.`);
		this.#paragraph([...houseRuleSentences(rules), helpLine]);
	}

	showGrids(view: View, grids: readonly (readonly string[])[]): void {
		const { rules } = view;
		const blocks = boardOrder(view).map((side, place) => {
			const rows = conventionsOf(rules).letteredShips
				? grids[place]
				: labelledGrid(rules, [...grids[place].join('')], 3);
			return conventionsOf(rules).letteredShips && rules.seats === 2 ? rows : [this.#titleOf(view, side), ...rows];
		});
		const width = Math.max(...blocks.flat().map((line) => line.length));
		const abreast = Math.max(
			conventionsOf(rules).letteredShips ? 2 : 1,
			Math.floor((lineWidth + gap.length) / (width + gap.length)),
		);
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
	showEvents(view: View, from: number): void {
		const lines = entriesOf(view.log, from).flatMap((seen) => this.#sentences(view, seen));
		if (lines.length > 0) this.#paragraph(lines);
	}

	showResult({ seat }: View, winner: number): void {
		if (this.#isShared) this.#io.say(`${this.#names[winner] ?? 'Nobody'} wins!`);
		else this.#io.say(winner === seat ? 'You win!' : 'You lose...');
	}

	#sentences(view: View, seen: Observation): string[] {
		const { actor, target, cell, deed } = reportOf(view, this.#names, seen);
		if (seen.type === 'shot' && seen.target === view.seat) {
			return [isBareLab(view.rules) ? `${cell} was shot!` : `${cell} was shot! ${actor} ${deed}.`];
		}
		if (seen.type === 'shot' || seen.type === 'other-shot') {
			// In the lab's transcript the next grids answer your shot, but a hand-over comes before them.
			return isBareLab(view.rules) && !this.#isShared
				? []
				: [`${actor} fired at ${[target, cell].filter(Boolean).join(' at ')} and ${deed}.`];
		}
		if (seen.type !== 'scan') return [`${actor} ${deed}.`.replace(/\.\.$/, '.')];
		return [`From ${cell}${target ? ` of ${target}` : ''}, you ${deed}.`, ...sightingLines(view, seen.sightings)];
	}

	#fleetLine(view: View, side: number): string {
		const afloat = view.rules.ships.flatMap((length, ship) =>
			view.sides[side].sunk[ship] ? [] : [`${shipName(view.rules, ship)} (${length})`],
		);
		const state = view.contenders.includes(side) ? `${afloat.join(', ')} afloat` : 'out of the game';
		return `${this.#titleOf(view, side)}: ${state}.`;
	}

	#titleOf(view: View, side: number): string {
		return this.#isShared ? this.#names[side] : nameOf(view, this.#names, side);
	}

	#paragraph(lines: readonly string[]): void {
		this.#io.say(`${lines.join('\n')}\n`);
	}
}

/** The game of the lab's first two phases, whose transcript is fixed and leaves no room for more words. */
function isBareLab(rules: Rules): boolean {
	return conventionsOf(rules).letteredShips && rules.seats === 2 && rules.moves === 0 && rules.scans === 0;
}

function sightingLines({ rules }: View, sightings: readonly Sighting[]): string[] {
	const cells = sightings.filter(({ sight }) => sight === 'ship').map(({ cell }) => makeCell(rules, cell));
	return cells.length > 0 ? [`Afloat at ${cells.join(', ')}.`] : [];
}
