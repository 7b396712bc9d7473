import stringWidth from 'string-width';
import { percent } from '../../engine/text.js';
import type { Statistics } from '../../history/statistics.js';
import { clamp } from '../../layout/clamp.js';
import { padded, shortened, wrapped } from '../../layout/lines.js';
import { sentencesShown } from '../../layout/stats.js';
import type { Stats } from '../../progress/stats.js';
import { starsText } from '../../text/campaign.js';
import { costliestSentence, noRatingSentence, ratingText, yardsticksWith } from '../../text/rating.js';
import { pairingText } from '../../text/stats.js';
import { columnChart } from '../components/column-chart.js';
import { meter } from '../components/meter.js';
import { spreadLines } from '../components/spread.js';
import type { Theme } from '../theme/theme.js';

/** The room inside a panel. */
export type Room = { readonly width: number; readonly height: number; readonly theme: Theme };

export type Content = {
	readonly title: string;
	readonly note?: string;
	readonly footer?: string;
	readonly lines: readonly string[];
};

/** What a panel says until it has something to show. */
function waiting(title: string, text: string, { width, height, theme }: Room): Content {
	const lines = wrapped(text, width).map((line) => ' '.repeat((width - line.length) >> 1) + theme.paint.muted(line));
	return { title, lines: [...new Array(Math.max(0, (height - lines.length) >> 1)).fill(''), ...lines] };
}

const standingWidth = 14;

/** The rating and its graph, beside the bots and people, and then the costliest fault. */
export function ratingPanel({ ratingHistory, isComplete }: Statistics, room: Room): Content {
	const { width, height, theme } = room;
	const { paint } = theme;
	const { rating, series } = ratingHistory;
	const fault = wrapped(costliestSentence(ratingHistory) ?? '', width);
	const footer = ratingHistory.costliest ? `${paint.accent('p')} ${paint.muted('puzzles on that fault')}` : '';
	if (!rating) {
		const text = isComplete ? noRatingSentence(ratingHistory) : 'The coach is going through your latest games...';
		return {
			title: 'Rating',
			footer,
			lines: [...waiting('', text, { ...room, height: height - 3 }).lines, '', ...fault],
		};
	}
	const lines = Math.max(0, height - fault.length - 1);
	const others = yardsticksWith(rating);
	const first = clamp(others.findIndex(({ name }) => name === 'You') + 1 - lines, 0, others.length);
	const graph = graphOf(series, { ...room, width: width - standingWidth - 2, height: lines });
	const rows = graph.map((bars, line) => {
		const { name, shots } = others.at(first + line) ?? {};
		const standing = name ? paint[name === 'You' ? 'accent' : 'muted'](`${name.padEnd(10)}${shots?.toFixed(1)}`) : '';
		return padded(bars, width - standingWidth) + standing;
	});
	return {
		title: 'Rating',
		note: 'fewer shots is better',
		footer,
		lines: [paint.accent(ratingText(rating)), ...rows, ...fault],
	};
}

/** A bar for the rating after each of the latest games. It rises as the player needs fewer shots. */
function graphOf(series: readonly number[], { width, height, theme }: Room): string[] {
	const shown = series.slice(4 - width);
	const [best, worst] = [Math.floor(Math.min(...shown) - 0.5), Math.ceil(Math.max(...shown) + 1)];
	const columns = shown.map((shots) => ({ share: (worst - shots) / (worst - best), colour: theme.palette.accent }));
	const labelAt = (line: number): string => `${line === 0 ? best : line === height - 1 ? worst : ''}`.padStart(3);
	const chart = columnChart(columns, clamp(Math.floor((width - 4) / shown.length), 1, 4), height, theme);
	return chart.map((bars, line) => `${theme.paint.muted(labelAt(line))} ${bars}`);
}

export function goalsPanel(
	{ campaign, puzzles, calendar: { attempts, streak } }: Statistics,
	{ height, theme }: Room,
): Content {
	const { paint } = theme;
	const rows = [
		['Campaign', starsText(campaign)],
		['Puzzles', `best run ${puzzles.bestScore}`],
		['', `${puzzles.solved} of ${puzzles.answered} solved`],
		['Daily', `${attempts.length} played`],
		['', `streak ${streak.current}, best ${streak.longest}`],
	];
	const figures = rows.map(([label, value]) => paint.muted(label.padEnd(10)) + value);
	return {
		title: 'Progress',
		lines: [
			...figures,
			...(attempts.length > 0 ? spreadLines(attempts, Math.min(8, height - rows.length), theme) : []),
		],
	};
}

/** `top` rows have scrolled away. Figures that don't fit give way from the right, and long names are cut. */
export function opponentsPanel({ results, wins, losses, recent, streaks }: Stats, room: Room, top: number): Content {
	const { width, height, theme } = room;
	const { paint, palette } = theme;
	if (results.length === 0) return waiting('Opponents', 'Your results against each opponent.', room);
	const names = results.map(pairingText);
	const hasShots = width >= 62;
	// A count keeps a space before it, however large it grows.
	const countWidth = results.reduce((most, it) => Math.max(most, `${Math.max(it.wins, it.losses)}`.length + 1), 5);
	const figuresWidth = 2 * countWidth + (hasShots ? 28 : 6);
	const longest = names.reduce((most, name) => Math.max(most, stringWidth(name)), 0);
	const nameWidth = Math.min(longest, width - figuresWidth, 36);
	const barWidth = width - nameWidth - figuresWidth - 2;
	const line = (name: string, [won, lost, rate, mean, fewest]: readonly string[], bar: string): string =>
		padded(shortened(name, nameWidth, theme.glyphs), nameWidth) +
		won.padStart(countWidth) +
		lost.padStart(countWidth) +
		rate.padStart(6) +
		(barWidth > 3 ? `  ${padded(bar, barWidth)}` : '') +
		(hasShots ? mean.padStart(14) + fewest.padStart(8) : '');
	const rows = results.slice(top, top + height - 1).map((it, place) => {
		const rate = it.wins / it.games;
		const figures = [it.wins, it.losses, percent(rate), it.meanShotsToWin?.toFixed(1), it.fewestShotsToWin];
		const texts = figures.map((figure) => String(figure ?? '-'));
		return line(names[top + place], texts, meter(rate, barWidth, [palette.good], theme));
	});
	const letters = recent.slice(-20).map(({ result }) => (result === 'win' ? paint.good('W') : paint.bad('L')));
	return {
		title: 'Opponents',
		note:
			rows.length < results.length
				? `${top + 1}-${top + rows.length} of ${results.length}`
				: `${wins} won, ${losses} lost`,
		footer: `${paint.muted('Latest')} ${letters.join('')}${width >= 62 ? paint.muted(`, longest winning streak ${streaks.mostWins}`) : ''}`,
		lines: [paint.muted(line('Game', ['Won', 'Lost', 'Rate', 'Shots to win', 'Fewest'], '')), ...rows],
	};
}

/** `top` sentences have scrolled away. A sentence that doesn't fit whole waits below, unless it is the first. */
export function learnedPanel(sentences: readonly string[], room: Room, top: number): Content {
	const { width, height } = room;
	if (sentences.length === 0)
		return waiting('What Admiral has learned', 'Play Admiral, and it will say what it knows of you.', room);
	const shown = sentencesShown(sentences.slice(top), width, height);
	const range = shown.length > 1 ? `${top + 1}-${top + shown.length}` : `${top + 1}`;
	return {
		title: 'What Admiral has learned',
		note: shown.length < sentences.length ? `${range} of ${sentences.length}` : '',
		lines: shown.flat().slice(0, height),
	};
}
