import { type BuiltInName, isBuiltIn } from '../../agents/spec.js';
import { type Rules, ruleSetOf } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import type { Option } from '../../layout/lists.js';
import { isHotSeat, type Lineup, makeLineup, usualOpponent } from '../../modes/setup.js';
import { botsFor, type Ladder, ladderOf } from '../../progress/ladder.js';
import { describeOpponent } from '../../text/descriptions.js';
import { muted, type Tone } from '../../text/notice.js';
import { command, read } from '../core/commands.js';
import { type Details, type List, type ListPage, listLogic, newList } from '../core/list.js';
import { type Effect, type Logic, push } from '../core/screen.js';
import { peopleFor } from './people.js';

type Opponent = BuiltInName | 'human';

export type Opponents = List & {
	readonly type: 'opponents';
	readonly ruleSet: Lineup['ruleSet'];
	readonly rules: Rules;
	/** Null unless the seats are being filled one at a time. */
	readonly seated: readonly Opponent[] | null;
	readonly ladder: Ladder;
	/** The opponents in the last game of this kind. */
	readonly last: readonly (Opponent | null)[];
};

export function opponentsFor(ruleSet: Lineup['ruleSet'], rules: Rules): Opponents {
	const unread = { ladder: ladderOf([], ruleSet, rules), last: [] };
	return { ...newList, ...unread, type: 'opponents', ruleSet, rules, seated: null };
}

const levelTones: Readonly<Record<BuiltInName, Tone>> = {
	random: 'good',
	alpha: 'good',
	hunter: 'accent',
	density: 'warning',
	admiral: 'bad',
};

/** Someone who has played none of them gets no column of records. */
function botOptions(rules: Rules, { records }: Ladder): Option[] {
	const scores = records.map(({ wins, losses }) => (wins + losses > 0 ? `  W${wins} L${losses}` : ''));
	const scoreWidth = Math.max(...scores.map(({ length }) => length));
	return records.map(({ bot }, place) => {
		const { level, shots, summary } = describeOpponent(bot, rules);
		return {
			value: bot,
			name: capitalised(bot),
			tag: {
				text: level.padEnd(8) + scores[place].padEnd(scoreWidth),
				tone: levelTones[bot],
			},
			summary: shots === undefined ? summary : `${shots.toFixed(1).padStart(4)} shots  ${summary}`,
		};
	});
}

function botDetails(name: BuiltInName, rules: Rules, ladder: Ladder): Details {
	const { shots, sentences } = describeOpponent(name, rules);
	const bars = botsFor(rules).flatMap((bot) => {
		const value = describeOpponent(bot, rules).shots;
		return value === undefined ? [] : [{ label: capitalised(bot), value }];
	});
	const { wins = 0, losses = 0 } = ladder.records.find(({ bot }) => bot === name) ?? {};
	const record = wins + losses > 0 ? [`You have won ${wins} and lost ${losses}.`] : [];
	const figure = shots === undefined ? [] : [`On average it sinks this fleet in ${shots.toFixed(1)} shots.`];
	return {
		title: capitalised(name),
		paragraphs: [sentences.join(' '), ...record, ...figure],
		bars,
		preview: { rules },
	};
}

const others = {
	human: {
		name: 'A friend',
		summary: 'Take turns at this keyboard',
		paragraphs: ['People play each other at this keyboard, and take turns.', 'You can give your names next.'],
	},
	mixed: {
		name: 'A mix',
		summary: 'Choose seat by seat',
		paragraphs: ['Give each seat to a person, or to a computer of your choice.'],
	},
} as const;

function describe({ rules, ladder }: Opponents, value: string): Details {
	if (isBuiltIn(value)) return botDetails(value, rules, ladder);
	const { name, paragraphs } = others[value as keyof typeof others];
	return { title: name, paragraphs, preview: { rules } };
}

function list(state: Opponents): ListPage {
	const { ruleSet, rules, seated, ladder, last } = state;
	const extras = (['human', !seated && rules.seats > 2 && 'mixed'] as const).flatMap((value) =>
		value ? [{ value, ...others[value] }] : [],
	);
	const options = [...botOptions(rules, ladder), ...extras];
	const remembered = seated ? last[seated.length] : new Set(last).size > 1 ? 'mixed' : last[0];
	const everyone = rules.seats > 2 ? `${rules.seats - 1} opponents` : 'opponent';
	const title = seated ? `Choose opponent ${seated.length + 1} of ${rules.seats - 1}` : `Choose your ${everyone}`;
	return {
		title: capitalised(ruleSet),
		groups: [{ title, options }],
		notice: ruleSetOf(rules) === 'custom' ? null : muted('Shots: how many it needs on average to sink a fleet.'),
		initial: options.find(({ value }) => value === remembered)?.value ?? usualOpponent,
		describe: (value) => describe(state, value),
	};
}

function choose(state: Opponents, value: string): Effect {
	const { ruleSet, rules, seated } = state;
	const chosen = value === 'mixed' ? [] : [...(seated ?? []), value as Opponent];
	if (value === 'mixed' || (seated && chosen.length < rules.seats - 1))
		return push({ ...state, ...newList, seated: chosen });
	const lineup = makeLineup(ruleSet, rules, { opponents: chosen });
	return isHotSeat(lineup) ? push(peopleFor(lineup)) : command('open', { type: 'new-game', setup: lineup });
}

export const opponents: Logic<Opponents> = listLogic<Opponents>({
	isPreamble: true,
	list,
	choose: (state, value) => [state, choose(state, value)],
	needs: ({ ruleSet, rules, seated }) => [!seated && read('readOpponents', { ruleSet, rules })],
	reply: (state, reply) => (reply.type === 'readOpponents' ? { ...state, ...reply.value } : state),
});
