import { Box } from 'ink';
import { type ReactNode, useMemo, useReducer } from 'react';
import type { Rules } from '../../engine/rules.js';
import { useFormClicks } from '../clicks.js';
import { Frame, frameLines, type Notice, useContentLines } from '../components/frame.js';
import { type Binding, backAndQuit } from '../components/key-bar.js';
import { Lines } from '../components/lines.js';
import { type Key, stepOf, useMenuKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { fields, reduceForm, rulesOf, startForm } from './rules-form.js';

type Props = { readonly rules: Rules; readonly onAccept: (rules: Rules) => void; readonly onBack: () => void };

const labelWidth = 15;
const valueWidth = 20;

export function SetupScreen({ rules, onAccept, onBack }: Props): ReactNode {
	const { paint, glyphs } = useTheme();
	const viewport = useViewport();
	const [form, dispatch] = useReducer(reduceForm, rules, startForm);
	const checked = useMemo(() => rulesOf(form.rules, form.fleetText), [form.rules, form.fleetText]);
	function press(key: Key): void {
		if (key !== 'enter') dispatch(key);
		else if (checked.ok) onAccept(checked.value);
	}
	useMenuKeys(onBack, press, {
		onPaste: (paste) => dispatch({ paste }),
		onWheel: (arrow) => stepOf(arrow)?.row && press(arrow),
	});
	const notice: Notice | null = checked.ok ? null : { text: checked.message, role: 'warning' };
	const room = useContentLines(notice);

	const isSpacious = viewport.lines - frameLines > fields.length * 2;
	const spacing = isSpacious ? 2 : 1;
	// Rows scroll off the top where a long notice would hide the selected one.
	const first = Math.max(0, form.row + 1 - Math.ceil(room / spacing));
	const geometry = { current: form.row - first, spacing, arrowAt: labelWidth + 2 };
	const box = useFormClicks(geometry, (row) => dispatch(first + row), dispatch);
	const lines = fields.flatMap((field, row) => {
		const isCurrent = row === form.row;
		const value = field.show(form).slice(4 - valueWidth);
		const edited = field.nudge ? `${glyphs.left} ${value} ${glyphs.right}` : `  ${value}${glyphs.caret}`;
		const entry = `${isCurrent ? glyphs.pointer : ' '} ${field.label.padEnd(labelWidth)}${(isCurrent ? edited : `  ${value}`).padEnd(valueWidth)}`;
		const line = (isCurrent ? paint.accent(entry) : entry) + (viewport.columns >= 64 ? paint.muted(field.hint) : '');
		return isSpacious ? [line, ''] : [line];
	});
	const current = fields[form.row];
	const keys: (Binding | false)[] = [
		[glyphs.upDown, 'choose'],
		current.nudge ? [glyphs.leftRight, 'change'] : ['0-9', 'type'],
		checked.ok && ['Enter', 'go on'],
		...backAndQuit,
	];
	return (
		<Frame title="Set up the game" notice={notice} keys={keys}>
			<Box justifyContent="center" marginTop={room > lines.length + 3 ? 2 : 0}>
				<Lines ref={box} lines={lines.slice(first * spacing)} />
			</Box>
		</Frame>
	);
}
