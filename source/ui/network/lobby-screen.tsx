import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { capitalised } from '../../engine/text.js';
import type { Setup } from '../../modes/setup.js';
import type { Status } from '../../net/status.js';
import type { NetworkGame } from '../../remote/network-game.js';
import { introduction, joinCommand, linkWarning, problemSentence, waitingSentence } from '../../text/network.js';
import type { Notice } from '../components/frame.js';
import { quitKey } from '../components/key-bar.js';
import { type Key, useMenuKeys } from '../keys.js';
import { dealerFor } from '../placement/placement-flow.js';
import { PlacementScreen } from '../placement/placement-screen.js';
import { copiedNotice, useClipboard } from '../terminal/clipboard.js';
import { useTheme } from '../theme/theme.js';
import { MessagePage } from './message-page.js';

type Props = { readonly game: NetworkGame; readonly onBattle: () => void; readonly onBack: () => void };

/** A game across machines before its battle: the code, the placing, and each wait between them. */
export function LobbyScreen({ game, onBattle, onBack }: Props): ReactNode {
	const { glyphs } = useTheme();
	const status = useSyncExternalStore(game.subscribe, game.status);
	const { phase, problem } = status;
	const begin = useEffectEvent(onBattle);
	useEffect(() => void (phase === 'battle' && begin()), [phase]);
	const setup = game.setup();
	if (!setup || phase !== 'placing' || problem) return <Waiting {...{ game, status, setup, onBack }} />;
	return (
		<PlacementScreen
			rules={setup.rules}
			title={`${capitalised(setup.ruleSet)} ${glyphs.dot} place your ships`}
			introduction={introduction(status, setup.ruleSet, setup.rules)}
			deal={dealerFor(setup, 0)}
			onAccept={(fleet) => game.place(fleet)}
			onBack={onBack}
		/>
	);
}

type WaitingProps = Pick<Props, 'game' | 'onBack'> & { readonly status: Status; readonly setup: Setup | null };

function Waiting({ game, status, setup, onBack }: WaitingProps): ReactNode {
	const { paint } = useTheme();
	const copy = useClipboard();
	const [last, setLast] = useState<'copy' | 'cancel' | null>(null);
	const problem = problemSentence(status);
	const isInviting = status.phase === 'inviting' && !problem;
	const canCancel = setup !== null && !problem && !['connecting', 'battle'].includes(status.phase);
	const isAsking = last === 'cancel' && canCancel;

	function press(key: Key): void {
		setLast(key === 'c' && isInviting ? 'copy' : key === 'x' && canCancel ? 'cancel' : null);
		if (key === 'c' && isInviting) copy(joinCommand(status));
		if (key === 'y' && isAsking) game.giveUp();
		if ((key === 'y' && isAsking) || (key === 'enter' && problem)) onBack();
	}
	useMenuKeys(isAsking ? () => setLast(null) : onBack, press);

	const about = setup && status.peerName ? [paint.muted(introduction(status, setup.ruleSet, setup.rules))] : [];
	const invitation = [
		'Read these four words to your friend:',
		paint.badge(`  ${status.code.replaceAll('-', '  ')}  `),
		`${paint.muted('They choose "Play a friend", or run:')}\n${joinCommand(status)}`,
	];
	function notice(): Notice | null {
		const trouble = problem ? null : (linkWarning(status) ?? game.warning);
		if (isAsking) return { text: 'Cancel this game for both of you? Press y.', role: 'warning' };
		if (last === 'copy' && isInviting) return copiedNotice;
		if (trouble) return { text: trouble, role: 'warning' };
		return isInviting ? { text: waitingSentence(status), role: 'strong' } : null;
	}
	return (
		<MessagePage
			title={setup ? capitalised(setup.ruleSet) : 'Play a friend'}
			heading={problem ? 'No game' : isInviting ? 'Your code' : 'Play a friend'}
			paragraphs={
				problem
					? [paint.warning(problem)]
					: isInviting
						? invitation
						: [paint.strong(status.phase === 'battle' ? 'Starting...' : waitingSentence(status)), ...about]
			}
			notice={notice()}
			keys={
				isAsking
					? [
							['y', 'yes'],
							['n', 'no'],
						]
					: [
							isInviting && ['c', 'copy', 'minor'],
							canCancel && ['x', 'cancel game'],
							['Esc', canCancel ? 'go on later' : 'menu'],
							quitKey,
						]
			}
		/>
	);
}
