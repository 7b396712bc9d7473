import { capitalised, counted, percent } from '../engine/text.js';
import { golfGradeOf, golfGrades, madePar, shareNeedingMore, spreadOf } from '../progress/golf.js';
import {
	type Attempt,
	type Calendar,
	countsForStreak,
	type DailyResult,
	isOnItsDay,
	isTodayDone,
	type Streak,
} from '../progress/streaks.js';
import { addDays } from '../storage/dates.js';
import type { Daily } from '../storage/formats.js';
import { luckText, strengthText } from './account.js';

export const aboutDaily = [
	'One hidden fleet a day, the same for everyone. It does not fire back.',
	'Sink it in par or better. You get one attempt, without hints.',
] as const;

/** Before the first shot. */
export function challengeOf(daily: Daily): string {
	const late = isOnItsDay(daily) ? '' : ' A past day does not count for your streak.';
	return `Sink the fleet in as few shots as you can. Par is ${daily.par}.${late}`;
}

/** `43 shots, 7 under par`, or how else the attempt stands. */
export function scoreText({ result, shots, par }: Pick<Attempt, 'result' | 'shots' | 'par'>): string {
	const count = counted(shots, 'shot');
	if (result !== 'win') return `${result === 'loss' ? 'resigned' : 'unfinished'} after ${count}`;
	return `${count}, ${parText(shots, par)}`;
}

export function gradeText(attempt: Pick<Attempt, 'shots' | 'par'>): string {
	return capitalised(golfGradeOf(attempt));
}

/** `Birdie: 43 shots, 7 under par`, or how else the attempt stands. */
export function gradedScore(attempt: Attempt): string {
	return attempt.result === 'win' ? `${gradeText(attempt)}: ${scoreText(attempt)}` : capitalised(scoreText(attempt));
}

/** The totals are too rough at their ends to say "all" or "none". */
export function peopleSentence(shots: number): string {
	const share = shareNeedingMore(shots);
	return `${share > 0.99 ? '>99%' : share < 0.01 ? '<1%' : percent(share)} of people's games took more.`;
}

export function spreadSentence(attempts: readonly Attempt[]): string {
	const counts = spreadOf(attempts).flatMap((count, place) => (count > 0 ? [`${golfGrades[place]} ${count}`] : []));
	return `Your scores so far: ${counts.join(', ') || 'none'}.`;
}

/** What the menu says of today. */
export function todayText({ today, attempts, streak }: Calendar): string {
	const attempt = attempts.find(({ date }) => date === today);
	const states = {
		unfinished: 'Begun today',
		loss: 'Resigned today',
		win: attempt && `Played today: ${golfGradeOf(attempt)}`,
	};
	const state = attempt ? states[attempt.result] : 'Not played today';
	return `${state}. ${streak.current > 0 ? `Streak: ${counted(streak.current, 'day')}` : 'No streak'}`;
}

export function parText(shots: number, par: number): string {
	return shots === par ? 'level with par' : `${Math.abs(shots - par)} ${shots < par ? 'under' : 'over'} par`;
}

export function streakText({ current, longest }: Streak): string {
	return counted(current, 'day') + (longest > current ? `, longest ${longest}` : '');
}

export function dailyRecord(played: number, streak: Streak): string {
	return `Daily fleets: ${played} played. Streak: ${streakText(streak)}.`;
}

/** What the result means for tomorrow. */
export function whatNext(result: DailyResult): string {
	const late = isOnItsDay(result.attempt) ? '' : 'A past day does not count for your streak. ';
	return late + (isTodayDone(result) ? 'The next fleet comes at midnight.' : "Today's fleet is waiting.");
}

/** The misses that one square stands for. A square for each shot would draw the board of someone who fires in order. */
const missesPerSquare = 3;

/** For a friend who has yet to play, so it names no cell and no ship. */
export function shareLines({ attempt, answers, account, streak }: DailyResult, ascii: boolean): string[] {
	const [water, sinking] = ascii ? ['~', '*'] : ['🟦', '💥'];
	let misses = 0;
	const squares = answers.map((answer) => {
		if (answer === 'sunk') return sinking;
		return answer === 'miss' && ++misses % missesPerSquare === 0 ? water : '';
	});
	const figures = [
		attempt.result === 'win' && golfGradeOf(attempt),
		account && `strength ${strengthText(account)}, luck ${luckText(account)}`,
		countsForStreak(attempt) && streak.current > 0 && `streak ${streak.current}`,
	];
	return [
		`Battleship daily ${attempt.date}, par ${attempt.par}: ${scoreText(attempt)}`,
		squares.join(''),
		capitalised(figures.filter(Boolean).join(', ')),
		`battleship-tui daily${isOnItsDay(attempt) ? '' : ` --date ${attempt.date}`}`,
	].filter(Boolean);
}

/** How a day stands. Each has a mark, so that none needs colour. */
export type DayState = 'under' | 'over' | 'uncounted' | 'unfinished' | 'unplayed';

const marks: Readonly<Record<DayState, string>> = {
	under: '*',
	over: '+',
	uncounted: '-',
	unfinished: '?',
	unplayed: ' ',
};

export const calendarKey = ['* par or better  + over par', '- no streak  ? unfinished'] as const;

function dayStateOf(attempt: Attempt | undefined): DayState {
	if (!attempt) return 'unplayed';
	if (attempt.result === 'unfinished') return 'unfinished';
	if (!countsForStreak(attempt)) return 'uncounted';
	return madePar(attempt) ? 'under' : 'over';
}

export function monthTitle(date: string): string {
	return new Date(date).toLocaleString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

type DayStyle = (text: string, state: DayState, day: string) => string;

/** The date's month: the days of the week from Monday, and then a line for each week. */
export function calendarLines(date: string, attempts: readonly Attempt[], paint: DayStyle = (text) => text): string[] {
	const month = date.slice(0, 8);
	const first = `${month}01`;
	const cells = new Array<string>((new Date(first).getUTCDay() + 6) % 7).fill('   ');
	for (let day = first; day.startsWith(month); day = addDays(day, 1)) {
		const state = dayStateOf(attempts.find((it) => it.date === day));
		cells.push(paint(day.slice(8).replace(/^0/, ' ') + marks[state], state, day));
	}
	const weeks = Array.from({ length: Math.ceil(cells.length / 7) }, (_, week) => cells.slice(7 * week, 7 * week + 7));
	return ['Mo  Tu  We  Th  Fr  Sa  Su', ...weeks.map((week) => week.join(' ').trimEnd())];
}

/** The same for a listener. */
export function calendarSentence(date: string, attempts: readonly Attempt[]): string {
	const days = attempts.filter((it) => it.date.startsWith(date.slice(0, 8)) && countsForStreak(it));
	const list = days.map((it) => Number(it.date.slice(8))).join(', ');
	return `Days of ${monthTitle(date)} on which you sank the fleet: ${list || 'none'}.`;
}
