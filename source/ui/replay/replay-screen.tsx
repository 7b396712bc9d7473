import { useApp } from 'ink';
import { type ReactNode, useEffect, useReducer } from 'react';
import type { Playback } from '../../coach/playback.js';
import { here, type Legend } from '../board/legend.js';
import { Help } from '../components/help.js';
import { bindingsIn } from '../keymap.js';
import { useIntent, useKeys } from '../keys.js';
import { promptBindings } from '../text-input.js';
import { useTheme } from '../theme/theme.js';
import { keymapOf, reduceReplay, startReplay, whileStepping } from './reducer.js';
import { RetryPage } from './retry-page.js';
import { StepsPage } from './steps-page.js';
import { SummaryPage } from './summary-page.js';
import { useReview } from './use-review.js';

type Props = {
	readonly playback: Playback;
	readonly firstPage: 'summary' | 'steps';
	/** Milliseconds that a turn stays up while the game plays by itself. */
	readonly pause: number;
	readonly onBack: () => void;
};

/** A past game with the coach: its summary, its turns one by one, and its costliest shots to try again. */
export function ReplayScreen({ playback, firstPage, pause, onBack }: Props): ReactNode {
	const { exit } = useApp();
	const { glyphs } = useTheme();
	const progress = useReview(playback);
	const [state, dispatch] = useReducer(reduceReplay, null, () => startReplay(playback, progress, firstPage));
	if (state.progress !== progress) dispatch({ progress });
	useKeys((key) => dispatch({ key }), {
		onPaste: (paste) => dispatch({ paste }),
		// A notch is one step, where the arrow that it stands for is ten.
		onWheel: (arrow) =>
			dispatch({ key: (state.page.type === 'steps' && { up: 'left', down: 'right' }[arrow]) || arrow }),
	});

	useIntent(state.exit, (way) => (way === 'quit' ? exit() : onBack()));
	useEffect(() => {
		const timer = state.isPlaying ? setInterval(() => dispatch('tick'), pause) : undefined;
		return () => clearInterval(timer);
	}, [state.isPlaying, pause]);

	const keys = state.typed === null ? bindingsIn(keymapOf(state), 'bar', state, glyphs) : promptBindings('go');
	if (state.page.type === 'summary') return <SummaryPage state={state} keys={keys} />;
	if (state.page.type === 'steps') return <StepsPage state={state} keys={keys} />;
	if (state.page.type === 'retry') return <RetryPage state={state} keys={keys} retry={state.page} />;
	const marks: Legend[] = [
		[{ cursor: here }, 'the shot fired'],
		[{ better: [here] }, 'a better one'],
	];
	return <Help keys={bindingsIn(whileStepping, 'help', state, glyphs)} legend={{ rules: playback.rules, marks }} />;
}
