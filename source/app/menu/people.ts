import { capitalised } from '../../engine/text.js';
import { canShareScreen, humanSeats, type Lineup, seatNames } from '../../modes/setup.js';
import { command } from '../core/commands.js';
import { atRow, changeRow, changesChoice, chooseRow, type Form, formLogic, newForm } from '../core/form.js';
import { back } from '../core/keymap.js';
import type { Logic, Next } from '../core/screen.js';
import { edit, nameField, pastedInto } from '../core/text-input.js';

export type People = Form & {
	readonly type: 'people';
	readonly lineup: Lineup;
	/** There is one for each person, in the order of their seats. */
	readonly names: readonly string[];
	readonly sharesScreen: boolean;
};

export function peopleFor(lineup: Lineup): People {
	return {
		...newForm,
		type: 'people',
		lineup,
		names: humanSeats(lineup).map(() => ''),
		sharesScreen: canShareScreen(lineup),
	};
}

const ways = {
	shared: { value: 'on one screen', hint: 'only the two target boards, nobody looks away' },
	hidden: { value: 'hidden', hint: 'pass the keyboard' },
} as const;

function written(state: People, text: string): People {
	return { ...state, names: state.names.with(state.row, text), isTyping: true };
}

function play(state: People): Next<People> {
	const { lineup, sharesScreen } = state;
	const names = lineup.seats.map((_, seat) => state.names[humanSeats(lineup).indexOf(seat)]?.trim() || undefined);
	return [state, command('open', { type: 'new-game', setup: { ...lineup, names, sharesScreen } })];
}

/** Asks what the people at this keyboard are called, and how they keep their fleets secret. */
export const people: Logic<People> = formLogic<People>({
	isPreamble: true,
	takesText: () => true,
	form({ lineup, names, sharesScreen }) {
		const way = ways[sharesScreen ? 'shared' : 'hidden'];
		const usual = seatNames(lineup);
		const rows = humanSeats(lineup).map((seat, place) => ({
			label: usual[seat],
			value: names[place],
			hint: 'type a name',
			isText: true,
		}));
		return {
			title: capitalised(lineup.ruleSet),
			heading: 'Who is playing?',
			rows: canShareScreen(lineup) ? [...rows, { label: 'Play', ...way }] : rows,
			notes: {
				title: 'At one keyboard',
				paragraphs: [`${capitalised(way.value)}: ${way.hint}.`, 'Names are optional.'],
			},
			preview: { rules: lineup.rules },
		};
	},
	keymap: ({ row, names, isTyping }) => [
		chooseRow,
		...(row < names.length ? [] : [changeRow]),
		isTyping && row < names.length - 1
			? { keys: ['enter'], run: (it) => atRow(it, row + 1), bar: 'next' }
			: { keys: ['enter'], run: play, bar: 'start' },
		{ ...back, bar: 'cancel' },
	],
	change(state, key) {
		const { row, names, isTyping } = state;
		if (row >= names.length) return changesChoice(key) ? { ...state, sharesScreen: !state.sharesScreen } : state;
		// A letter adds to a name that is being typed, and replaces one that was only remembered.
		const edited = edit(nameField, isTyping || key === 'backspace' ? names[row] : '', key);
		return typeof edited === 'string' ? state : written(state, edited.text);
	},
	paste(state, text) {
		const name = state.names.at(state.row);
		return name === undefined ? state : written(state, pastedInto(nameField, state.isTyping ? name : '', text) || name);
	},
	needs: () => [command('recallNames')],
	reply: (state, reply) =>
		reply.type === 'recallNames'
			? { ...state, names: state.names.map((_, place) => pastedInto(nameField, '', reply.value[place] ?? '')) }
			: state,
});
