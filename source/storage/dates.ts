import type { Result } from '../engine/result.js';
import { accept, refuse } from '../engine/result.js';
import { normalised } from '../engine/text.js';

// A date is a day of the calendar, written YYYY-MM-DD. It has no time zone, so dates sort as text.

/** A time in milliseconds since 1970, and how many minutes the local clock is then ahead of UTC. */
export type Moment = { readonly time: number; readonly utcOffset: number };

const millisecondsADay = 86_400_000;

export function momentAt(time: number = Date.now()): Moment {
	return { time, utcOffset: 0 - new Date(time).getTimezoneOffset() };
}

/** Gives a time such as `2026-12-27 09:30`. */
export function localTimeOf({ time, utcOffset }: Moment): string {
	return new Date(time + utcOffset * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

export function dateOf(moment: Moment): string {
	return localTimeOf(moment).slice(0, 10);
}

export function addDays(date: string, days: number): string {
	return dateOf({ time: Date.parse(date) + days * millisecondsADay, utcOffset: 0 });
}

/** `Date` would take 30 February for a day in March. */
export function isDate(text: string): boolean {
	return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** The year must come first, since the day and the month could otherwise be either way round. */
export function parseDate(text: string): Result<string> {
	const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(normalised(text))?.slice(1);
	if (!parts) return refuse('bad-text', `Write the year, the month and the day, as in ${dateOf(momentAt())}.`);
	const date = parts.map((part) => part.padStart(2, '0')).join('-');
	return isDate(date) ? accept(date) : refuse('bad-text', 'The calendar has no such day.');
}
