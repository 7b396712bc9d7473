import { useApp } from 'ink';
import { type ReactNode, useEffect, useEffectEvent, useReducer } from 'react';
import type { Playback } from '../../coach/playback.js';
import { Help } from '../components/help.js';
import { useKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { reduceReplay, startReplay } from './reducer.js';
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
	const progress = useReview(playback);
	const [state, dispatch] = useReducer(reduceReplay, null, () => startReplay(playback, firstPage));
	useKeys((key) => dispatch({ type: 'key', key, progress }));

	const leave = useEffectEvent((way: 'back' | 'quit') => (way === 'quit' ? exit() : onBack()));
	useEffect(() => {
		if (state.exit) leave(state.exit);
	}, [state.exit]);
	useEffect(() => {
		const timer = state.isPlaying ? setInterval(() => dispatch({ type: 'tick' }), pause) : undefined;
		return () => clearInterval(timer);
	}, [state.isPlaying, pause]);

	switch (state.page.type) {
		case 'summary':
			return <SummaryPage state={state} progress={progress} />;
		case 'steps':
			return <StepsPage state={state} />;
		case 'retry':
			return <RetryPage playback={playback} retry={state.page} warning={state.warning} />;
		case 'help':
			return <ReplayHelp />;
	}
}

function ReplayHelp(): ReactNode {
	const { glyphs } = useTheme();
	return (
		<Help
			keys={[
				[glyphs.leftRight, 'a step back or on'],
				[glyphs.upDown, 'ten steps'],
				['g G', 'the start, the end'],
				['0-9', 'go to a turn'],
				['n', 'the next poor shot'],
				['r', 'try this shot again'],
				['Space', 'play, pause'],
				['Tab', 'next seat, or all'],
				['o', 'odds on, off'],
				['s', 'summary'],
			]}
			marks={[
				[`[${glyphs.sea}]`, 'cursor', 'the shot fired'],
				[`{${glyphs.sea}}`, 'fits', 'a better one'],
			]}
		/>
	);
}
