import type { Cell } from '../engine/cell.js';
import { hasShipNames, makeCell, shipTitle, stepName } from '../engine/notation.js';
import { isHit, type Observation, type SeenShot, type Sighting } from '../engine/observation.js';
import type { Place } from '../engine/places.js';
import { printable } from '../engine/text.js';
import type { View } from '../engine/view.js';

/** One event in words, in parts that each front end arranges its own way. */
export type Report = {
	readonly actor: string;
	/** Whom it was aimed at, if there was a choice. */
	readonly target: string | null;
	readonly cell: string | null;
	readonly isShot: boolean;
	/** In the past tense, to follow the actor: `missed`, `sank your carrier`. */
	readonly deed: string;
	readonly tone: 'quiet' | 'plain' | 'good' | 'bad';
};

/** Who is being told. The seat `you` is spoken to, and every other is called by its name. */
export type Audience = { readonly names: readonly string[]; readonly you: number | null };

export function nameOf({ names, you }: Audience, seat: number): string {
	return seat === you ? 'You' : names[seat];
}

export function reportOf(view: View, audience: Audience, seen: Observation): Report {
	const { rules } = view;
	const { names, you } = audience;
	const aimedAt = 'target' in seen && rules.seats > 2 ? seen.target : null;
	const report = (deed: string, tone: Report['tone'] = 'plain', cell?: Cell): Report => ({
		actor: nameOf(audience, seen.by),
		target: aimedAt === null ? null : aimedAt === you ? 'you' : names[aimedAt],
		cell: cell ? makeCell(rules, cell) : null,
		isShot: seen.type === 'shot' || seen.type === 'other-shot',
		deed,
		tone,
	});
	switch (seen.type) {
		case 'shot': {
			const isMine = seen.target === you;
			const tone = isHit(seen) ? (isMine ? 'bad' : 'good') : 'plain';
			return report(shotDeed(view, seen, isMine), tone, seen.cell);
		}
		case 'other-shot':
			return seen.sunk === null ? report('sank nothing', 'quiet') : report(`sank ${sunkTitle(view, seen.sunk)}`);
		case 'move': {
			const ship = (view.revealed?.[seen.by] ?? view.fleet)[seen.ship];
			return report(`moved ${shipTitle(rules, seen.ship)} ${stepName(ship, seen.step)}`);
		}
		case 'other-move':
			return report('moved a ship');
		case 'scan':
			return report(`scanned and found ${findings(view, seen.sightings)}`, 'plain', seen.sightings[0].cell);
		case 'other-scan':
			return report('used a scan', 'quiet');
		case 'resign':
			// The reason is a bot's own text, and may bring its own full stop.
			return report(
				seen.reason === null ? 'resigned' : `was disqualified: ${printable(seen.reason).replace(/\.$/, '')}`,
			);
	}
}

/** `Hunter fired at B7 and missed.` */
export function sentenceOf({ actor, target, cell, isShot, deed }: Report): string {
	const aim = isShot ? [target, cell].filter(Boolean).join(' at ') : '';
	return `${actor} ${aim && `fired at ${aim} and `}${deed}.`;
}

/** `3rd`. A game has fewer than 11 seats, so `11th` and `21st` need no care. */
export function rankText({ rank }: Place): string {
	return `${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'}`;
}

/** `3rd of 4`, or `joint 2nd of 3`. */
export function placeText(place: Place, seats: number): string {
	return `${place.isShared ? 'joint ' : ''}${rankText(place)} of ${seats}`;
}

export function winnerSentence(names: readonly string[], { outcome }: View): string {
	return `${names[outcome?.winner ?? -1] ?? 'Nobody'} wins!`;
}

function shotDeed(view: View, { answer, ship }: SeenShot, mine: boolean): string {
	if (answer === 'miss') return 'missed';
	if (ship === null) return 'hit a ship';
	const title = shipTitle(view.rules, ship, mine ? 'your' : undefined);
	if (answer === 'sunk') return `sank ${mine ? title : sunkTitle(view, ship)}`;
	return answer === 'wreck' ? `hit the wreck of ${title}` : `hit ${title}`;
}

function sunkTitle({ rules }: View, ship: number): string {
	return shipTitle(rules, ship) + (hasShipNames(rules) ? '' : ` (length ${rules.ships[ship]})`);
}

function findings(view: View, sightings: readonly Sighting[]): string {
	const found = sightings
		.filter(({ sight }) => sight !== 'water')
		.map(({ sight, ship }) => {
			const title = ship === null ? 'a ship' : shipTitle(view.rules, ship);
			return sight === 'sunk' ? `the wreck of ${title}` : title;
		});
	return [...new Set(found)].join(', ') || 'only water';
}

/** Events in order. Where a turn can have several shots, those of one turn stand together. */
export function volleysIn({ rules }: View, events: readonly Observation[]): Observation[][] {
	const volleys: Observation[][] = [];
	for (const seen of events) {
		const open = volleys.at(-1);
		const joins =
			(rules.salvo || rules.shootAgain) && seen.type === 'shot' && open?.[0].type === 'shot' && open[0].by === seen.by;
		if (joins) open.push(seen);
		else volleys.push([seen]);
	}
	return volleys;
}

/** A volley in one line, the news first: `sank the destroyer at B3; hit B2; missed A1 E5`. */
export function reportOfVolley(view: View, audience: Audience, volley: readonly Observation[]): Report {
	const reports = volley.map((seen) => reportOf(view, audience, seen));
	if (reports.length === 1) return reports[0];
	const cellsByDeed = new Map<string, string>();
	for (const answer of ['sunk', 'hit', 'miss']) {
		const isNamed = answer === 'sunk' || (answer === 'hit' && view.rules.nameHits);
		for (const { deed, cell } of reports.filter((_, place) => (volley[place] as SeenShot).answer === answer)) {
			const verb = isNamed ? `${deed} at` : answer === 'hit' ? 'hit' : deed;
			cellsByDeed.set(verb, `${cellsByDeed.get(verb) ?? ''} ${cell}`);
		}
	}
	const deeds = [...cellsByDeed].map(([verb, cells]) => verb + cells);
	return { ...(reports.find(({ tone }) => tone !== 'plain') ?? reports[0]), cell: null, deed: deeds.join('; ') };
}
