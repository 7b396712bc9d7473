import stringWidth from 'string-width';
import { capitalised, counted, percent } from '../../engine/text.js';
import { clamp } from '../../layout/clamp.js';
import { fitted, padded, shortened, wrapped } from '../../layout/lines.js';
import { sentencesShown } from '../../layout/stats.js';
import type { Stats } from '../../progress/stats.js';
import { meter } from '../components/meter.js';
import { ramp } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';
import { columnChart } from './charts.js';

/** The room inside a panel. */
export type Room = { readonly width: number; readonly height: number; readonly theme: Theme };

export type Content = { readonly title: string; readonly note?: string; readonly lines: readonly string[] };

/** What a panel says until it has something to show. */
function waiting(title: string, text: string, { width, height, theme }: Room): Content {
	const lines = wrapped(text, width).map((line) => ' '.repeat((width - line.length) >> 1) + theme.paint.muted(line));
	return { title, lines: [...new Array(Math.max(0, (height - lines.length) >> 1)).fill(''), ...lines] };
}

export function recordPanel(stats: Stats, room: Room): Content {
	const { games, wins, losses, assisted, streaks } = stats;
	const { width, height, theme } = room;
	const { paint, palette } = theme;
	if (games === 0)
		return waiting('Record', 'No finished games yet. Play a computer, and it will be counted here.', room);
	const row = (label: string, value: string): string => paint.muted(label.padEnd(10)) + value;
	const gap = height >= 7 ? [''] : [];
	const lines = [
		...gap,
		`${paint.good(`${wins} won`)}  ${paint.bad(`${losses} lost`)}`,
		`${meter(wins / games, width - 5, [palette.good], theme)}${paint.strong(percent(wins / games).padStart(5))}`,
		...gap,
		row('Streak', streaks.current > 0 ? `${streaks.current} won` : `${-streaks.current} lost`),
		row('Longest', `${streaks.mostWins} won, ${streaks.mostLosses} lost`),
		row('Assisted', counted(assisted, 'game')),
	];
	return { title: 'Record', note: counted(games, 'game'), lines };
}

/** A letter for each of the latest games, and above it, where there is room, the shots that it took. */
export function formPanel({ recent }: Stats, room: Room): Content {
	const { width, height, theme } = room;
	const { paint, palette } = theme;
	if (recent.length === 0) return waiting('Recent form', 'Your latest wins and losses.', room);
	const pitch = width >= 60 ? 4 : 2;
	const places = Math.floor((width + 1) / pitch);
	const games = recent.slice(-places).map((it) => ({ ...it, isWon: it.result === 'win' }));
	const most = Math.max(1, ...games.map(({ shots }) => shots));
	const columns = games.map(({ shots, isWon }) => ({
		share: shots / most,
		colour: isWon ? palette.good : palette.bad,
	}));
	const centred = (text: string): string => (pitch > 2 ? ` ${text} ` : text);
	const letters = games.map(({ isWon }) => (isWon ? paint.good(centred('W')) : paint.bad(centred('L')))).join(' ');
	const figures =
		pitch > 2 ? [paint.muted(games.map(({ shots }) => fitted(`${shots}`.padStart(2).padEnd(3), 3)).join(' '))] : [];
	const toCome = paint.border(` ${centred(theme.glyphs.sea)}`.repeat(places - games.length));
	const won = games.filter(({ isWon }) => isWon).length;
	return {
		title: 'Recent form',
		note: `${won} of ${games.length} won${width >= 60 ? '; bars are shots, latest last' : width >= 40 ? '; bars: shots' : ''}`,
		lines: [
			...columnChart(columns, pitch, Math.max(0, height - 1 - figures.length), theme),
			...figures,
			letters + toCome,
		],
	};
}

/** `top` rows have scrolled away. Figures that don't fit give way from the right, and long names are cut. */
export function opponentsPanel({ results }: Stats, room: Room, top: number): Content {
	const { width, height, theme } = room;
	const { paint, palette } = theme;
	if (results.length === 0) return waiting('Opponents', 'Your results against each opponent.', room);
	const names = results.map(({ rules, opponent }) => `${capitalised(rules)} v ${opponent}`);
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
	return {
		title: 'Opponents',
		note: rows.length < results.length ? `${top + 1}-${top + rows.length} of ${results.length}` : '',
		lines: [paint.muted(line('Game', ['Won', 'Lost', 'Rate', 'Shots to win', 'Fewest'], '')), ...rows],
	};
}

/** `top` sentences have scrolled away. A sentence that doesn't fit whole waits below, unless it is the first. */
export function learnedPanel(sentences: readonly string[], { width, height }: Room, top: number): Content {
	const shown = sentencesShown(sentences.slice(top), width, height);
	const range = shown.length > 1 ? `${top + 1}-${top + shown.length}` : `${top + 1}`;
	return {
		title: 'What Admiral has learned',
		note: shown.length < sentences.length ? `${range} of ${sentences.length}` : '',
		lines: shown.flat().slice(0, height),
	};
}

/** A bar for each game. Where there are too many, each bar is the mean of several. */
export function accuracyPanel({ accuracy }: Stats, room: Room): Content {
	const { width, height, theme } = room;
	const { paint, palette } = theme;
	if (accuracy.length === 0) return waiting('Skill', 'The coach rates each game that you play without hints.', room);
	const count = Math.min(accuracy.length, width - 5);
	const columns = Array.from({ length: count }, (_, place) => {
		const [from, to] = [place, place + 1].map((end) => Math.floor((end * accuracy.length) / count));
		const share = accuracy.slice(from, to).reduce((sum, value) => sum + value) / (to - from);
		return { share, colour: ramp([palette.border, palette.accent], share * 1.4 - 0.2) };
	});
	const chart = columnChart(columns, clamp(Math.floor((width - 5) / count), 1, 4), height, theme);
	const labelAt = (line: number): string => (line === 0 ? '100%' : line === height - 1 ? '0%' : '');
	return {
		title: 'Skill',
		note: `${counted(accuracy.length, 'game')}, latest ${percent(accuracy[accuracy.length - 1])}`,
		lines: chart.map((bars, line) => `${paint.muted(labelAt(line).padStart(4))} ${bars}`),
	};
}
