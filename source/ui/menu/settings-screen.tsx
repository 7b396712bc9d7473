import { type ReactNode, useState } from 'react';
import { resized, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { type Settings, settingChoices } from '../../storage/formats.js';
import { changeSettings, type KeptSettings, readSettings } from '../../storage/settings.js';
import type { Scene } from '../board/scene.js';
import { Help } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { enterOrSpace } from '../keymap.js';
import { cycled, type Key, placeAfter, stepOf } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { FormPage } from './form-page.js';
import { closingKeys, usePageKeys } from './page-keys.js';
import { underFire } from './preview.js';

const hints: Readonly<Record<keyof Settings, string>> = {
	theme: 'Standard suits both dark and light terminals.',
	glyphs: 'Choose ASCII if the preview looks broken.',
	pace: 'The length of effects, and the pause before a computer replies. Instant has neither.',
	mouse: 'Off lets the terminal select text again.',
	bell: 'On rings the terminal bell at each hit.',
};

const names = Object.keys(hints) as readonly (keyof Settings)[];

/** Seven cells a side fill the usual sizes of window best. */
function sampleScene(): Scene {
	const scene = underFire(resized(ruleSets.classic, 7), [
		{ row: 0, column: 1, direction: 'horizontal', length: 5 },
		{ row: 2, column: 0, direction: 'vertical', length: 4 },
		{ row: 2, column: 6, direction: 'vertical', length: 3 },
		{ row: 6, column: 2, direction: 'horizontal', length: 3 },
		{ row: 2, column: 2, direction: 'horizontal', length: 2 },
	]);
	return { ...scene, cursor: { row: 4, column: 3 } };
}

type Props = { readonly live: LiveSettings; readonly onBack: () => void };

export function SettingsScreen({ live, onBack }: Props): ReactNode {
	const { glyphs } = useTheme();
	const { settings, fault, change } = live;
	const [scene] = useState(sampleScene);
	const [current, setCurrent] = useState(0);
	const name = names[current];
	function press(key: Key): void {
		const row = placeAfter(key, current, names.length);
		if (row !== null) setCurrent(row);
		else if (stepOf(key) || enterOrSpace.includes(key))
			change({ [name]: cycled<string>(settingChoices[name], settings[name], key) });
	}
	const showsHelp = usePageKeys(onBack, press, { onWheel: (arrow) => stepOf(arrow)?.row && press(arrow) });
	if (showsHelp) {
		const keys: Binding[] = [
			[glyphs.upDown, 'choose a setting'],
			[glyphs.leftRight, 'change it; so does a click'],
			['Esc', 'go back; changes are kept'],
		];
		return <Help keys={keys} topic="Settings" sentences={names.map((it) => `${capitalised(it)}: ${hints[it]}`)} />;
	}
	const spelled = (value: string): string => (value === 'ascii' ? 'ASCII' : value);
	const rows = names.map((it) => ({
		label: capitalised(it),
		value: spelled(settings[it]),
		hint: settingChoices[it].map(spelled).join(', '),
	}));
	return (
		<FormPage
			title="Settings"
			notice={fault ? { text: fault, role: 'warning' } : null}
			keys={[[glyphs.upDown, 'choose', 'minor'], [glyphs.leftRight, 'change'], ...closingKeys(true)]}
			form={{ heading: 'Look and feel', rows, current, onSelect: setCurrent, onPress: press }}
			notes={{ title: capitalised(name), paragraphs: [hints[name]] }}
			scene={scene}
		/>
	);
}

export type LiveSettings = KeptSettings & { change(changes: Partial<Settings>): void };

/** A change takes effect at once, whether or not the disk keeps it. */
export function useLiveSettings(): LiveSettings {
	const [kept, setKept] = useState(readSettings);
	return {
		...kept,
		change: (changes) => setKept({ settings: { ...kept.settings, ...changes }, fault: changeSettings(changes) }),
	};
}

/** Milliseconds before a computer's reply is shown. */
export const paces: Readonly<Record<Settings['pace'], number>> = { slow: 1100, normal: 500, fast: 200, instant: 0 };
