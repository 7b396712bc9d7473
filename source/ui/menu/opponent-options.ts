import { type BuiltInName, builtInNames, canPlay } from '../../agents/spec.js';
import type { Rules } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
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

function botsFor(rules: Rules): BuiltInName[] {
	return builtInNames.filter((name) => canPlay(name, rules));
}

export function botOptions(rules: Rules): Option<BuiltInName>[] {
	return botsFor(rules).map((name) => {
		const { level, shots, summary } = describeOpponent(name, rules);
		return {
			value: name,
			name: capitalised(name),
			tag: { text: level.padEnd(8), role: levelRoles[name] },
			summary: shots === undefined ? summary : `${shots.toFixed(1).padStart(4)} shots  ${summary}`,
		};
	});
}

export function botDetails(name: BuiltInName, rules: Rules): Details {
	const { shots, sentences } = describeOpponent(name, rules);
	const bars = botsFor(rules).flatMap((bot) => {
		const value = describeOpponent(bot, rules).shots;
		return value === undefined ? [] : [{ label: capitalised(bot), value }];
	});
	const figure = shots === undefined ? [] : [`On average it sinks this fleet in ${shots.toFixed(1)} shots.`];
	return { title: capitalised(name), paragraphs: [sentences.join(' '), ...figure], bars, scene: previewOf(rules) };
}
