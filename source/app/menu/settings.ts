import { capitalised } from '../../engine/text.js';
import { type Settings, settingChoices } from '../../storage/formats.js';
import { warning } from '../../text/notice.js';
import { command } from '../core/commands.js';
import { changeRow, changesChoice, chooseRow, type Form, formLogic } from '../core/form.js';
import { helpKey } from '../core/help.js';
import { back, type Keymap, quit } from '../core/keymap.js';
import { cycled } from '../core/keys.js';
import { type Logic, notify } from '../core/screen.js';

export type SettingsForm = Form & { readonly type: 'settings' };

const hints: Readonly<Record<keyof Settings, string>> = {
	theme: 'Standard suits both dark and light terminals.',
	glyphs: 'Choose ASCII if the preview looks broken.',
	pace: 'The length of effects, and the pause before a computer replies. Instant has neither.',
	mouse: 'Off lets the terminal select text again.',
	bell: 'On rings the terminal bell at each hit.',
};

const names = Object.keys(hints) as readonly (keyof Settings)[];

const spelled = (value: string): string => (value === 'ascii' ? 'ASCII' : value);

const keymap: Keymap<SettingsForm> = [
	{ ...chooseRow, help: 'choose a setting' },
	changeRow,
	{ ...back, help: 'go back; changes are kept' },
	helpKey(() => ({ keymap, topic: 'Settings', sentences: names.map((it) => `${capitalised(it)}: ${hints[it]}`) })),
	{ ...quit, help: undefined },
];

export const settingsForm: Logic<SettingsForm> = formLogic<SettingsForm>({
	form({ row }, { settings, settingsFault }) {
		return {
			title: 'Settings',
			notice: settingsFault ? warning(settingsFault) : null,
			heading: 'Look and feel',
			rows: names.map((it) => ({
				label: capitalised(it),
				value: spelled(settings[it]),
				hint: settingChoices[it].map(spelled).join(', '),
			})),
			notes: { title: capitalised(names[row]), paragraphs: [hints[names[row]]] },
			preview: 'sample',
		};
	},
	keymap: () => keymap,
	change(state, key, { settings }) {
		const name = names[state.row];
		const changes = { [name]: cycled<string>(settingChoices[name], settings[name], key) };
		return [state, (key === 'enter' || changesChoice(key)) && command('changeSettings', changes)];
	},
	reply: (state, reply) => [
		state,
		reply.type === 'changeSettings' && reply.value !== null && notify(warning(reply.value)),
	],
});
