import type { BuiltInName } from '../../agents/spec.js';
import type { Rules } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import type { Ladder } from '../../session/ladder.js';
import { botsFor } from '../../session/ladder.js';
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

/** The column of records is left out until there is one. */
export function botOptions(rules: Rules, { records, next }: Ladder): Option<BuiltInName>[] {
	const scores = records.map(({ wins, losses }) => (wins + losses > 0 ? `W${wins} L${losses}` : ''));
	const recordWidth = Math.max(...scores.map(({ length }) => length));
	return records.map(({ bot }, place) => {
		const { level, shots, summary } = describeOpponent(bot, rules);
		const standing = [recordWidth > 0 && scores[place].padEnd(recordWidth), next && (bot === next ? 'next' : '    ')];
		return {
			value: bot,
			name: capitalised(bot),
			tag: { text: [level.padEnd(8), ...standing].filter(Boolean).join('  '), role: levelRoles[bot] },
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
