import { capitalised } from '../../engine/text.js';
import { type Settings, settingChoices } from '../../storage/formats.js';
import { warning } from '../../text/notice.js';
import { command, read } from '../core/commands.js';
import { changeRow, changesChoice, chooseRow, type Form, formLogic } from '../core/form.js';
import { helpKey } from '../core/help.js';
import { back, type Keymap, quit } from '../core/keymap.js';
import { cycled } from '../core/keys.js';
import { type Context, type Logic, notify, push } from '../core/screen.js';
import { askToForget } from './confirmation.js';

export type SettingsForm = Form & { readonly type: 'settings'; readonly hasHabits?: boolean };

const themeNotes: Readonly<Record<Settings['theme'], string>> = {
	standard: 'A blue sea, on a navy page.',
	dark: 'A sea at night, on black. It is the dimmest.',
	light: 'A pale sea, on white.',
	'colour-blind': 'Blue against orange, with no red or green to tell apart.',
	monochrome: "No colour at all, on your terminal's own background.",
};

const hints: Readonly<Record<keyof Settings, string>> = {
	theme: 'The colours of the sea, the ships and the page.',
	glyphs: 'Choose ASCII if symbols are missing, or out of line.',
	art: 'Choose characters if the preview has stripes or outlines. Automatic is pixels, except for small boards in Terminal.app.',
	pace: 'The length of effects, and the pause before a computer replies. Instant has neither.',
	mouse: 'Off lets the terminal select text again.',
	bell: 'On rings the terminal bell at each hit.',
	alerts: "When a friend's move ends a wait, the window's title, the bell and a notification say so.",
};

function namesIn({ hasOnlyKeys }: Context): (keyof Settings)[] {
	return (Object.keys(hints) as (keyof Settings)[]).filter((name) => name !== 'mouse' || !hasOnlyKeys);
}

const spelled = (value: string): string => (value === 'ascii' ? 'ASCII' : value);

function keymapIn(context: Context): Keymap<SettingsForm> {
	const sentences = namesIn(context).map((it) => `${capitalised(it)}: ${hints[it]}`);
	const keymap: Keymap<SettingsForm> = [
		{ ...chooseRow, help: 'choose a setting' },
		changeRow,
		{ ...back, help: 'go back; changes are kept' },
		helpKey(() => ({ keymap, topic: 'Settings', sentences })),
		{ ...quit, help: undefined },
	];
	return keymap;
}

export const settingsForm: Logic<SettingsForm> = formLogic<SettingsForm>({
	form({ row, hasHabits }, context) {
		const { settings, settingsFault } = context;
		const names = namesIn(context);
		const note = names[row] === 'theme' ? themeNotes[settings.theme] : hints[names[row]];
		return {
			title: 'Settings',
			notice: settingsFault ? warning(settingsFault) : null,
			heading: 'Look and feel',
			rows: [
				...names.map((it) => ({
					label: capitalised(it),
					value: spelled(settings[it]),
					hint: settingChoices[it].map(spelled).join(', '),
				})),
				{ label: 'Forget', value: hasHabits ? 'my habits' : 'nothing yet', hint: 'what Admiral has learned of you' },
			],
			notes: row < names.length ? { title: capitalised(names[row]), paragraphs: [note] } : askToForget.details,
			preview: 'sample',
		};
	},
	keymap: (_, context) => keymapIn(context),
	change(state, key, context) {
		const name = namesIn(context)[state.row];
		const isChange = key === 'enter' || changesChoice(key);
		if (!name) return [state, isChange && state.hasHabits === true && push(askToForget)];
		const changes = { [name]: cycled<string>(settingChoices[name], context.settings[name], key) };
		return [state, isChange && command('changeSettings', changes)];
	},
	needs: () => [read('readHasHabits')],
	reply(state, reply) {
		if (reply.type === 'readHasHabits') return { ...state, hasHabits: reply.value };
		return [state, reply.type === 'changeSettings' && reply.value !== null && notify(warning(reply.value))];
	},
});
