import type { Lineup } from '../../modes/setup.js';
import type { NetworkRequest } from '../../modes/start.js';
import { summaryForTwo } from '../../text/descriptions.js';
import { muted, warning } from '../../text/notice.js';
import { command } from '../core/commands.js';
import { atRow, changeRow, changesChoice, chooseRow, type Form, formLogic, newForm, type Row } from '../core/form.js';
import { back, does } from '../core/keymap.js';
import { cycled } from '../core/keys.js';
import { type Logic, notify, push } from '../core/screen.js';
import { edit, nameField, pastedInto, type TextField } from '../core/text-input.js';
import { gameOptions, rulesNamed } from './game-options.js';
import { rulesFormFor } from './rules-form.js';

const reaches = {
	anywhere: 'Through public relays, which see your IP address, and on this network.',
	'this network': 'Nothing leaves this network. You must both be on it.',
	'own relay': 'Only through the relay that you name. "battleship-tui relay" runs one.',
} as const;

const throughOwnRelays = 'Through the relays that your settings name, and on this network.';

type Way = keyof typeof reaches;

const fields = {
	// A whole message from a chat may be pasted.
	code: { label: 'Code', allowed: /^./u, longest: 4000 },
	name: nameField,
	relay: { label: 'Relay', allowed: /^./u, longest: 200 },
} as const satisfies Record<string, TextField>;

type Typed = keyof typeof fields;

export type FriendForm = Form &
	Readonly<Record<Typed, string>> & {
		readonly type: 'friend-form';
		readonly isHost: boolean;
		readonly ruleSet: Lineup['ruleSet'];
		readonly reach: Way;
		/** The settings name relays to use in place of the public ones. */
		readonly hasOwnRelays: boolean;
	};

export function friendFormFor(isHost: boolean): FriendForm {
	return {
		...newForm,
		type: 'friend-form',
		isHost,
		ruleSet: 'classic',
		reach: 'anywhere',
		hasOwnRelays: false,
		code: '',
		name: '',
		relay: '',
	};
}

function rowsOf(state: FriendForm): (Row & { readonly field?: Typed })[] {
	const textRow = (field: Typed, hint: string): Row & { readonly field: Typed } => ({
		field,
		label: fields[field].label,
		value: state[field],
		hint,
		isText: true,
	});
	return [
		state.isHost
			? { label: 'Rules', value: state.ruleSet, hint: 'you choose them' }
			: textRow('code', 'the four words, or the whole message'),
		textRow('name', 'what your friend sees'),
		{ label: 'Connect', value: state.reach, hint: 'choose the same as your friend' },
		...(state.reach === 'own relay' ? [textRow('relay', 'its URL, or host:port')] : []),
	];
}

function requestOf({ isHost, ruleSet, code, name, reach, relay }: FriendForm): NetworkRequest {
	const route = { lan: reach === 'this network', relay: reach === 'own relay' ? [relay] : undefined };
	return { ...(isHost ? { rules: { ...rulesNamed(ruleSet), seats: 2 } } : { code }), name, ...route };
}

function summaryOf(ruleSet: Lineup['ruleSet']): string {
	return ruleSet === 'custom' ? 'You set the board, fleet and rules next.' : `${summaryForTwo(ruleSet)}.`;
}

/** Asks for what hosting or joining a game across machines needs. */
export const friendForm: Logic<FriendForm> = formLogic<FriendForm>({
	isPreamble: true,
	takesText: () => true,
	form: (state) => ({
		title: 'Play a friend',
		heading: state.isHost ? 'Host a game' : 'Join a game',
		rows: rowsOf(state),
		notes: {
			title: 'How it works',
			paragraphs: [
				state.isHost ? summaryOf(state.ruleSet) : 'The host chooses the rules.',
				state.reach === 'anywhere' && state.hasOwnRelays ? throughOwnRelays : reaches[state.reach],
			],
		},
		preview: state.isHost ? { rules: rulesNamed(state.ruleSet) } : undefined,
	}),
	keymap: (state) => [
		chooseRow,
		...(rowsOf(state)[state.row].field ? [] : [changeRow]),
		...(rowsOf(state)[state.row].field === 'code'
			? [{ keys: ['tab'], run: does(command('completeCode', state.code)), bar: 'complete' }]
			: []),
		{ keys: ['enter'], run: does(command('acceptRequest', requestOf(state))), bar: state.isHost ? 'host' : 'join' },
		{ ...back, bar: 'cancel' },
	],
	change(state, key) {
		const { field, label } = rowsOf(state)[state.row];
		if (field) {
			const edited = edit(fields[field], state[field], key);
			return typeof edited === 'string' ? state : { ...state, [field]: edited.text };
		}
		if (!changesChoice(key)) return state;
		return label === 'Rules'
			? {
					...state,
					ruleSet: cycled(
						gameOptions.map(({ value }) => value),
						state.ruleSet,
						key,
					),
				}
			: { ...state, reach: cycled(Object.keys(reaches) as Way[], state.reach, key) };
	},
	paste(state, text) {
		const { field } = rowsOf(state)[state.row];
		if (!field) return state;
		const pasted = pastedInto(fields[field], state[field], text);
		const isLeftOut = pasted === state[field] && text.trim() !== '';
		return [{ ...state, [field]: pasted }, isLeftOut && notify(warning(`That paste is too long for the ${field}.`))];
	},
	needs: () => [command('recallConnection')],
	reply(state, reply) {
		if (reply.type === 'acceptRequest') {
			const request = reply.input;
			return [
				state,
				state.ruleSet === 'custom'
					? push(rulesFormFor({ type: 'host', request }))
					: command('open', { type: 'friend', request }),
			];
		}
		if (reply.type === 'completeCode') {
			// With nothing to complete, Tab goes to the next row, as it does everywhere else.
			if (!reply.value) return atRow(state, state.row + 1);
			const { text, words } = reply.value;
			const listed = `${words.slice(0, 8).join('  ')}${words.length > 8 ? '  ...' : ''}`;
			return [{ ...state, code: text }, words.length > 1 && notify(muted(listed))];
		}
		if (reply.type !== 'recallConnection') return state;
		const { name = '', connection, relays } = reply.value;
		const recalled = { ...state, name, hasOwnRelays: relays !== undefined };
		if (connection === 'lan') return { ...recalled, reach: 'this network' };
		return { ...recalled, reach: connection ? 'own relay' : 'anywhere', relay: connection ?? '' };
	},
});
