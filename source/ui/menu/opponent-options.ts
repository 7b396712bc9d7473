import type { BuiltInName } from '../../agents/spec.js';
import type { Rules } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { botsFor, type Ladder } from '../../progress/ladder.js';
import { describeOpponent } from '../../text/descriptions.js';
import type { Option } from '../components/choice.js';
import type { Role } from '../theme/theme.js';
import type { Details } from './details.js';
import { previewOf } from './preview.js';

const levelRoles: Readonly<Record<BuiltInName, Role>> = {
	random: 'good',
	alpha: 'good',
	hunter: 'accent',
	density: 'warning',
	admiral: 'bad',
};

/** Someone who has played none of them gets no column of records, and has the cursor on the one to try. */
export function botOptions(rules: Rules, { records, next }: Ladder): Option<BuiltInName>[] {
	const scores = records.map(({ wins, losses }) => (wins + losses > 0 ? `  W${wins} L${losses}` : ''));
	const scoreWidth = Math.max(...scores.map(({ length }) => length));
	return records.map(({ bot }, place) => {
		const { level, shots, summary } = describeOpponent(bot, rules);
		const isNext = bot === next && scoreWidth > 0;
		return {
			value: bot,
			name: capitalised(bot),
			tag: {
				text: (isNext ? 'try next' : level).padEnd(8) + scores[place].padEnd(scoreWidth),
				role: isNext ? 'strong' : levelRoles[bot],
			},
			summary: shots === undefined ? summary : `${shots.toFixed(1).padStart(4)} shots  ${summary}`,
		};
	});
}

export function botDetails(name: BuiltInName, rules: Rules, ladder: Ladder): Details {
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
		scene: previewOf(rules),
	};
}
