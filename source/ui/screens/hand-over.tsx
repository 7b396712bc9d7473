import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { HandOver } from '../../app/screens/hand-over.js';
import { Panel } from '../components/panel.js';
import { useSurface } from '../components/surface.js';
import { Title } from '../components/title.js';
import { useClicks } from '../components/use-clicks.js';
import { seatColour } from '../theme/theme.js';

export function HandOverView({ state: { name, seat, news } }: { readonly state: HandOver }): ReactNode {
	const { theme, space, dispatch } = useSurface();
	const { paint } = theme;
	const { width, height } = space;
	const badge = theme.painterOf(theme.textOn(seatColour(theme, seat ?? 0)));
	const box = useClicks(() => dispatch({ type: 'key', key: 'enter' }));
	const room = Math.min(Math.floor(height * 0.62), height - 7 - news.length);
	const sceneLines = width >= 60 && room >= 8 ? room : 0;
	return (
		<>
			<Title width={width} lines={sceneLines} theme={theme} />
			<Panel width={width} height={height - sceneLines}>
				<Box ref={box} flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" rowGap={1}>
					<Text>{name === null ? 'The computer is taking its turn.' : badge(`  Pass the keyboard to ${name}  `)}</Text>
					{name !== null && <Text>Press Enter when nobody else is looking.</Text>}
					{news.length > 0 && <Text>{paint.bad(news.join('\n'))}</Text>}
				</Box>
			</Panel>
		</>
	);
}
