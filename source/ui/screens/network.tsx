import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { isInviting, type LobbyScreen } from '../../app/screens/lobby.js';
import type { RelayNotice } from '../../app/screens/relay-notice.js';
import { spaced, wrapped } from '../../layout/lines.js';
import { offerSentence, scoreSentence } from '../../modes/network.js';
import { relayNotice } from '../../text/link.js';
import { introduction, joinCommand, problemSentence, waitingSentence } from '../../text/network.js';
import { Panel } from '../components/panel.js';
import { useSurface } from '../components/surface.js';
import { Title } from '../components/title.js';

export function LobbyView({ state }: { readonly state: LobbyScreen }): ReactNode {
	const { paint } = useSurface().theme;
	const { status, lineup } = state;
	const problem = problemSentence(status);
	if (problem)
		return (
			<Announcement
				heading={status.leaving ? 'The game has stopped' : 'No game'}
				paragraphs={[paint.warning(problem)]}
			/>
		);
	if (isInviting(state)) {
		const invitation = [
			'Read these four words to your friend:',
			paint.badge(`  ${status.code.replaceAll('-', '  ')}  `),
			`${paint.muted('They choose "Play a friend", or run:')}\n${joinCommand(status)}`,
		];
		return <Announcement heading="Your code" paragraphs={invitation} />;
	}
	const offer = offerSentence(status);
	const about = offer ? null : lineup && status.peerName && introduction(status, lineup.ruleSet, lineup.rules);
	const notes = [about, lineup && scoreSentence(lineup)].flatMap((text) => (text ? paint.muted(text) : []));
	return (
		<Announcement heading="Play a friend" paragraphs={[paint.strong(offer ?? waitingSentence(status)), ...notes]} />
	);
}

export function RelayNoticeView({ state }: { readonly state: RelayNotice }): ReactNode {
	return <Announcement heading="Before you connect" paragraphs={relayNotice(state.named)} />;
}

type Props = { readonly heading: string; readonly paragraphs: readonly string[] };

/** A few sentences in the middle of a panel, under the title scene where there is room for it. */
function Announcement({ heading, paragraphs }: Props): ReactNode {
	const { theme, space } = useSurface();
	const { width: columns, height } = space;
	const blocks = paragraphs.map((text) => wrapped(text, Math.min(columns - 4, 110)));
	const lines = spaced(blocks).length <= height - 2 ? spaced(blocks) : blocks.flat().slice(0, height - 2);
	const room = Math.min(Math.floor(height / 2), height - lines.length - 2);
	const sceneLines = columns >= 60 && room >= 7 ? room : 0;
	return (
		<>
			<Title width={columns} lines={sceneLines} theme={theme} />
			<Panel title={heading} width={columns} height={height - sceneLines} isActive>
				<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
					{lines.map((line, at) => (
						<Text key={at}>{line || ' '}</Text>
					))}
				</Box>
			</Panel>
		</>
	);
}
