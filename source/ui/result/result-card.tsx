import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { audienceOf } from '../../app/battle/notices.js';
import { countsShots } from '../../coach/account.js';
import type { Appraisal } from '../../coach/review.js';
import { entriesOf } from '../../engine/log.js';
import { isHit } from '../../engine/observation.js';
import { placesIn } from '../../engine/places.js';
import { counted } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import { padded, shortened, wrapped } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { modeOf } from '../../modes/mode-of.js';
import { humanSeats, seriesAfter } from '../../modes/setup.js';
import type { Debrief, VisibleSnapshot } from '../../modes/snapshot.js';
import type { MissionProgress } from '../../progress/campaign.js';
import type { PersonalBest } from '../../progress/stats.js';
import { accountSentence, luckText, skillText, strengthText } from '../../text/account.js';
import { starTexts } from '../../text/campaign.js';
import { type Audience, nameOf, rankText } from '../../text/narration.js';
import { changeNotes, changeText } from '../../text/rating.js';
import { seriesText } from '../../text/result.js';
import { bannerLines, bannerWidth, fitsBanner } from '../art/banner.js';
import { Lines } from '../components/lines.js';
import { Picture } from '../components/picture.js';
import { Section } from '../components/section.js';
import { paintedStar } from '../components/stars.js';
import { useSurface } from '../components/surface.js';
import type { Theme } from '../theme/theme.js';

export type CardProps = Size & {
	readonly game: VisibleSnapshot;
	readonly debrief: Debrief;
	/** How far the card has come in, from 0 to 1. */
	readonly progress: number;
};

/** A value whose label is null takes the whole line. */
type Labelled = readonly [label: string | null, value: string];

const labelWidth = 10;

/** Says how the game went. The coach's figures are filled in when they are ready. */
export function ResultCard({ game, debrief, width, height, progress }: CardProps): ReactNode {
	const { theme } = useSurface();
	const { paint } = theme;
	const { view, lineup, hasRecord } = game;
	const [audience, people] = [audienceOf(game), humanSeats(lineup)];
	const winner = view.outcome?.winner ?? null;
	const remark = modeOf(lineup).remark?.(game, debrief) ?? null;
	// A low, wide card has its banner beside the figures, and any other has it above them.
	const besideWidth = height < 14 ? width - Math.max(40, 10 + 12 * people.length) - 2 : 0;
	const isBeside = besideWidth >= bannerWidth;
	const textWidth = isBeside ? width - besideWidth - 2 : width;
	const columnWidth = Math.min(18, Math.floor((textWidth - labelWidth) / people.length));
	const series = seriesAfter(lineup, winner);
	const figures = people.map((seat) => figuresOf(view, seat, debrief.appraisals));
	let rows: Labelled[];
	if (people.length === 0) rows = placeRows(view, audience);
	else if (people.length === 1) {
		const [{ shots, hits, appraisal }] = figures;
		const isJudged = hasRecord && shots > 0;
		const sentence = appraisal?.account ? accountSentence(appraisal.account) : '';
		const verdict: Labelled[] =
			isJudged && countsShots(view.rules) && appraisal?.account !== null
				? verdictLines(sentence || '...', textWidth).map((line) => [null, line])
				: [['Skill', isJudged ? (appraisal ? `${skillText(appraisal.accuracy)}, by the coach` : '...') : '-']];
		const rating: Labelled[] = debrief.rating
			? [['Rating', changeText(debrief.rating)], ...changeNotes(debrief.rating).map((note): Labelled => [null, note])]
			: [];
		if (debrief.mission?.last) rows = [...starRows(debrief.mission, theme), ...rating];
		else if (lineup.mission)
			rows = [
				debrief.appraisals ? ['Strength', strengthText(appraisal?.account ?? null)] : ['Stars', '...'],
				...rating,
			];
		else
			rows = [
				['Shots', `${shots}, with ${counted(hits, 'hit')}`],
				...verdict,
				...rating,
				...bestRows(debrief.best ?? null, textWidth, theme),
				...(series.games > 1 ? [['Series', seriesText(series, audience, people)] as const] : []),
			];
	} else {
		const across = (cells: readonly (string | number)[]): string =>
			cells.map((cell) => padded(shortened(`${cell}`, columnWidth - 1, theme.glyphs), columnWidth)).join('');
		const rated = (label: string, textOf: (appraisal: Appraisal) => string): Labelled => [
			label,
			across(figures.map(({ appraisal }) => (appraisal ? textOf(appraisal) : '...'))),
		];
		rows = [
			['', across(people.map((seat) => audience.names[seat]))],
			['Shots', across(figures.map(({ shots }) => shots))],
			...(countsShots(view.rules) && figures.some(({ appraisal }) => appraisal?.account !== null)
				? [rated('Strength', (it) => strengthText(it.account)), rated('Luck', (it) => luckText(it.account))]
				: [rated('Skill', (it) => skillText(it.accuracy))]),
			['Series', across(people.map((seat) => series.wins[seat]))],
		];
	}
	const lines = rows.map(
		([label, value]) => (label === null ? '' : paint.muted(label.padEnd(labelWidth))) + paint.strong(value),
	);
	const said = remark === null ? [] : wrapped(remark, textWidth).map((line) => paint.strong(line));
	// As the lines run out, the gaps go first, then the heading, then the banner, and then the last figures.
	const isAiry = height >= lines.length + said.length + (isBeside ? 2 : 10);
	const text = isAiry
		? [...(isBeside ? [] : ['']), ...lines, ...(said.length > 0 ? ['', ...said] : [])]
		: [...lines.slice(0, Math.max(1, height - said.length)), ...said].slice(0, height);
	const spare = height - text.length;
	const hasHeading = spare > 0 && (isBeside || !fitsBanner(width, spare, theme) || fitsBanner(width, spare - 1, theme));
	const banner = {
		width: isBeside ? besideWidth : width,
		lines: Math.min(isBeside || width > 2 * bannerWidth ? 14 : 9, (isBeside ? height : spare) - Number(hasHeading)),
	};
	const onlookers = [...people, ...(lineup.watchers ?? [])];
	const isWin =
		modeOf(lineup).isSuccess?.(game) ?? (winner !== null && (onlookers.length === 0 || onlookers.includes(winner)));
	const content = (
		<Box flexDirection={isBeside ? 'row' : 'column'} columnGap={2} alignItems={isBeside ? 'center' : 'stretch'}>
			{fitsBanner(banner.width, banner.lines, theme) && (
				<Picture width={banner.width} lines={bannerLines({ ...banner, isWin, progress }, theme)} />
			)}
			<Box width={textWidth} flexDirection="column">
				<Lines lines={text} />
			</Box>
		</Box>
	);
	if (!hasHeading) return content;
	return (
		<Section
			title={winner === null || winner === audience.you ? 'Result' : `${audience.names[winner]} wins`}
			width={width}
			height={height}
			isActive
		>
			{content}
		</Section>
	);
}

/** The coach's sentence takes at least two lines, so that the card does not jump when it arrives. */
export function verdictLines(sentence: string, width: number): string[] {
	const [first = '', second = '', ...rest] = wrapped(sentence, width);
	return [first, second, ...rest];
}

type Figures = { readonly shots: number; readonly hits: number; readonly appraisal?: Appraisal };

function figuresOf({ log }: View, seat: number, appraisals: readonly Appraisal[] | null): Figures {
	const shots = entriesOf(log).filter(
		(seen) => seen.by === seat && (seen.type === 'shot' || seen.type === 'other-shot'),
	);
	const hits = shots.filter((seen) => seen.type === 'shot' && isHit(seen)).length;
	return { shots: shots.length, hits, appraisal: appraisals?.find((it) => it.seat === seat) };
}

/** What each star asks for, and whether this try has earned it. */
function starRows({ mission, last }: MissionProgress, theme: Theme): Labelled[] {
	return starTexts(mission).map((text, star) => {
		const isWon = last?.stars[star] ?? false;
		const own = star === 1 && last?.figure ? ` (yours: ${last.figure})` : '';
		return [null, `${paintedStar(isWon, theme)} ${isWon ? text : theme.paint.muted(text)}${own}`];
	});
}

function bestRows(best: PersonalBest | null, width: number, { paint }: Theme): Labelled[] {
	if (!best) return [];
	const { opponent, shots, isNew, beaten } = best;
	const before = beaten === null ? '' : ` Was ${beaten}.`;
	const rowWith = (against: string): Labelled =>
		isNew
			? [null, paint.triumph(` Personal best ${against} ${opponent}! `) + before]
			: ['Best', `${counted(shots, 'shot')} ${against} ${opponent}`];
	const [label, value] = rowWith('against');
	return [rowWith(stringWidth(value) + (label ? labelWidth : 0) <= width ? 'against' : 'v')];
}

function placeRows(view: View, audience: Audience): Labelled[] {
	const placed = placesIn(view).flatMap((place, seat) => (place ? [{ place, name: nameOf(audience, seat) }] : []));
	return placed
		.sort((one, other) => one.place.rank - other.place.rank)
		.map(({ place, name }) => [rankText(place), name]);
}
