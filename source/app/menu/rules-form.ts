import { checkRules } from '../../engine/check-rules.js';
import { type HouseRuleName, houseRuleNames, houseRules } from '../../engine/house-rules.js';
import { parseShips } from '../../engine/notation.js';
import { accept, type Result, refuse } from '../../engine/result.js';
import { limits, type Rules, resized, ruleSets } from '../../engine/rules.js';
import { printable } from '../../engine/text.js';
import { clamp } from '../../layout/clamp.js';
import type { NetworkRequest } from '../../modes/start.js';
import { boardSentence, ruleSentences } from '../../text/descriptions.js';
import { warning } from '../../text/notice.js';
import { command } from '../core/commands.js';
import { changeRow, chooseRow, type Form, formLogic, newForm } from '../core/form.js';
import { helpKey } from '../core/help.js';
import { back, type Keymap, quit } from '../core/keymap.js';
import { stepOf } from '../core/keys.js';
import { type Effect, type Logic, push } from '../core/screen.js';
import { edit, type TextField } from '../core/text-input.js';
import { rulesNamed } from './game-options.js';
import { opponentsFor } from './opponents.js';

/** What the rules are wanted for. */
type Purpose =
	| { readonly type: 'game' }
	| { readonly type: 'adviser' }
	| { readonly type: 'host'; readonly request: NetworkRequest }
	| { readonly type: 'rematch'; readonly file: string };

export type RulesForm = Form & {
	readonly type: 'rules';
	readonly purpose: Purpose;
	/** The rules as they are being edited, which may be impossible for the moment. */
	readonly rules: Rules;
	readonly fleetText: string;
	/** The outcome of checking them is kept, since that is slow on a crowded board. */
	readonly checked: Result<Rules>;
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

function changed(form: RulesForm, to: Partial<Rules>, fleetText = form.fleetText): RulesForm {
	const [rules, ships] = [{ ...form.rules, ...to }, parseShips(fleetText)];
	if (['host', 'rematch'].includes(form.purpose.type) && rules.seats > 2)
		return { ...form, rules, fleetText, checked: refuse('bad-rules', 'A game across machines has one opponent.') };
	return { ...form, rules, fleetText, checked: ships.ok ? checkRules({ ...rules, ships: ships.value }) : ships };
}

/** The row shows the rule's number less `hidden`, since the player's own seat is no opponent. */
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

const fields: readonly Field[] = [
	numberField('Board size', 'rows and columns', 'size', 1, limits.size),
	{
		label: 'Fleet',
		hint: 'type the lengths',
		show: ({ fleetText }) => fleetText,
		write: (form, text) => changed(form, {}, text),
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

function filled(rules: Rules): Pick<RulesForm, 'rules' | 'fleetText' | 'checked'> {
	return { rules, fleetText: rules.ships.join(','), checked: accept(rules) };
}

export function rulesFormFor(purpose: Purpose): RulesForm {
	return {
		...newForm,
		type: 'rules',
		purpose,
		...filled(ruleSets.classic),
	};
}

/** Goes on with the rules of that name, or asks for custom ones first. */
export function chooseRules(name: string, purpose: Purpose): Effect {
	return name === 'custom' ? push(rulesFormFor(purpose)) : goOnWith(rulesNamed(name), purpose);
}

function goOnWith(rules: Rules, purpose: Purpose): Effect {
	if (purpose.type === 'game') return push(opponentsFor('custom', rules));
	if (purpose.type === 'host') return command('open', { type: 'friend', request: { ...purpose.request, rules } });
	// A friend is one opponent, and the adviser follows one opponent's fleet.
	const forTwo = { ...rules, seats: 2 };
	if (purpose.type === 'rematch') return command('open', { type: 'saved-game', file: purpose.file, rules: forTwo });
	return command('open', { type: 'real-board', rules: forTwo });
}

const numbers: TextField = { label: '', allowed: /[\d, ]/, longest: limits.ships * 3 + 3 };

const keymap: Keymap<RulesForm> = [
	chooseRow,
	{ keys: [], name: '↑↓ Tab', help: 'choose a rule' },
	{ ...changeRow, bar: ({ row }) => fields[row].nudge !== undefined && 'change' },
	{ keys: [], name: '0-9', bar: ({ row }) => !fields[row].nudge && 'type', help: 'type a number' },
	{
		keys: ['enter'],
		run: (it) => [it, it.checked.ok && goOnWith(it.checked.value, it.purpose)],
		bar: ({ checked }) => checked.ok && 'go on',
		help: 'go on with these rules',
	},
	back,
	helpKey(() => ({ keymap, sentences: fields.map(({ label, hint }) => `${label}: ${hint}.`) })),
	{ ...quit, help: undefined },
];

export const rulesForm: Logic<RulesForm> = formLogic<RulesForm>({
	isPreamble: true,
	form(state) {
		const { rules, checked } = state;
		return {
			title: 'Set up the game',
			notice: checked.ok ? null : warning(checked.message),
			heading: 'Board, fleet and rules',
			rows: fields.map(({ label, hint, show, nudge }) => ({ label, hint, value: show(state), isText: !nudge })),
			notes: {
				title: 'How it plays',
				paragraphs: checked.ok
					? [boardSentence(checked.value), ...ruleSentences(checked.value)]
					: ['No game can be played by these rules.'],
			},
			preview: checked.ok
				? { rules: checked.value }
				: { rules: resized(rules, clamp(rules.size, 1, limits.size)), isEmpty: true },
		};
	},
	keymap: () => keymap,
	change(form, key) {
		const field = fields[form.row];
		const step = stepOf(key);
		if (step) return { ...(field.nudge?.(form, step.column) ?? form), isTyping: false };
		if (!field.write) return key === ' ' ? (field.nudge?.(form, 1) ?? form) : form;
		// A digit adds to the value if the last key typed into it too, and replaces it otherwise.
		const kept = form.isTyping || !/^\d$/.test(key) ? field.show(form).replace(/^0$/, '') : '';
		const edited = edit(numbers, kept, key);
		return typeof edited === 'string' ? form : { ...field.write(form, edited.text), isTyping: true };
	},
	paste: (form, text) => ({ ...(fields[form.row].write?.(form, printable(text.trim(), 200)) ?? form), isTyping: true }),
	needs: ({ purpose }) => [purpose.type === 'game' && command('recallRules')],
	reply: (form, reply) =>
		reply.type === 'recallRules' && reply.value ? changed({ ...form, ...filled(reply.value) }, {}) : form,
});
