import { checkRules } from '../../engine/check-rules.js';
import { type HouseRuleName, houseRuleNames, houseRules } from '../../engine/house-rules.js';
import { parseShips } from '../../engine/notation.js';
import type { Result } from '../../engine/result.js';
import { limits, type Rules } from '../../engine/rules.js';
import { printable } from '../../engine/text.js';
import { clamp, type Key, type Paste, placeAfter, stepOf } from '../keys.js';
import { edit, type TextField } from '../text-input.js';

/** The rules as they are being edited, which may be impossible for the moment. */
export type RulesForm = {
	readonly rules: Rules;
	readonly fleetText: string;
	readonly row: number;
	/** A digit adds to the value if the last key typed into it too, and replaces it otherwise. */
	readonly isTyping: boolean;
};

type Field = {
	readonly label: string;
	readonly hint: string;
	show(form: RulesForm): string;
	/** Left is -1 and right is 1. */
	nudge?(form: RulesForm, by: number): RulesForm;
	write?(form: RulesForm, text: string): RulesForm;
};

type Counted = 'size' | 'seats' | 'moves' | 'scans' | 'scanSize';

const changed = (form: RulesForm, to: Partial<Rules>): RulesForm => ({ ...form, rules: { ...form.rules, ...to } });

/** `hidden` is how many the rules count that the player doesn't: their own seat. */
function numberField(label: string, hint: string, key: Counted, least: number, most: number, hidden = 0): Field {
	const set = (form: RulesForm, value: number): RulesForm => changed(form, { [key]: value + hidden });
	return {
		label,
		hint,
		show: ({ rules }) => String(rules[key] - hidden),
		nudge: (form, by) => set(form, clamp(form.rules[key] - hidden + by, least, most)),
		write: (form, text) => (/^\d{0,2}$/.test(text) ? set(form, Number(text)) : form),
	};
}

/** A rule that is off is left out, as it is in the named rule sets. */
function switchField(name: HouseRuleName): Field {
	return {
		label: houseRules[name].title,
		hint: houseRules[name].summary,
		show: ({ rules }) => (rules[name] ? 'on' : 'off'),
		nudge: (form) => changed(form, { [name]: form.rules[name] ? undefined : true }),
	};
}

export const fields: readonly Field[] = [
	numberField('Board size', 'rows and columns', 'size', 1, limits.size),
	{
		label: 'Fleet',
		hint: 'type the lengths',
		show: ({ fleetText }) => fleetText,
		write: (form, text) => ({ ...form, fleetText: text }),
	},
	numberField('Opponents', 'they fight each other too', 'seats', 1, limits.seats - 1, 1),
	{
		label: 'Ships sink on',
		hint: 'hits that a sinking takes',
		show: ({ rules }) => rules.sinking.replace('-', ' '),
		nudge: (form) => changed(form, { sinking: form.rules.sinking === 'any-hit' ? 'all-cells' : 'any-hit' }),
	},
	numberField('Moves', 'ship moves for each side', 'moves', 0, limits.allowance),
	numberField('Scans', 'scans for each side', 'scans', 0, limits.allowance),
	numberField('Scan size', 'the side of its square', 'scanSize', 1, limits.size),
	...houseRuleNames.map(switchField),
];

export function startForm(rules: Rules): RulesForm {
	return { rules, fleetText: rules.ships.join(','), row: 0, isTyping: false };
}

const numbers: TextField = { label: '', allowed: /[\d, ]/, longest: limits.ships * 3 + 3 };

/** A number selects that row. A paste replaces the row's value. */
export function reduceForm(form: RulesForm, key: Key | number | Paste): RulesForm {
	if (typeof key === 'number') return { ...form, row: key, isTyping: false };
	const field = fields[form.row];
	if (typeof key !== 'string')
		return { ...(field.write?.(form, printable(key.paste.trim(), 200)) ?? form), isTyping: true };
	const row = placeAfter({ tab: 'down', backtab: 'up' }[key] ?? key, form.row, fields.length);
	if (row !== null) return { ...form, isTyping: false, row };
	const step = stepOf(key);
	if (step) return { ...(field.nudge?.(form, step.column) ?? form), isTyping: false };
	if (!field.write) return key === ' ' ? (field.nudge?.(form, 1) ?? form) : form;
	const kept = form.isTyping || !/^\d$/.test(key) ? field.show(form).replace(/^0$/, '') : '';
	const edited = edit(numbers, kept, key);
	return typeof edited === 'string' ? form : { ...field.write(form, edited.text), isTyping: true };
}

export function rulesOf(rules: Rules, fleetText: string): Result<Rules> {
	const ships = parseShips(fleetText);
	return ships.ok ? checkRules({ ...rules, ships: ships.value }) : ships;
}
