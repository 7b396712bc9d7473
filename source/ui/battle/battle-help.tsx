import type { ReactNode } from 'react';
import { shipTitle } from '../../engine/notation.js';
import { canBeDamaged } from '../../engine/rules.js';
import { ruleSentences } from '../../text/descriptions.js';
import { here, type Legend } from '../board/legend.js';
import { Help } from '../components/help.js';
import { bindingsIn } from '../keymap.js';
import { useTheme } from '../theme/theme.js';
import { whileAiming } from './keymap.js';
import type { BattleState } from './state.js';

/** The keys, marks and rules of the game at hand, and no others. */
export function BattleHelp({ state }: { readonly state: BattleState }): ReactNode {
	const { rules } = state.view;
	const { glyphs } = useTheme();
	const ship = rules.nameHits || !canBeDamaged(rules) ? 0 : null;
	const marks: (Legend | false)[] = [
		[{ cursor: here }, 'your aim'],
		[{ content: 'miss', latest: [here] }, 'latest shot'],
		[{ content: 'miss' }, 'miss'],
		canBeDamaged(rules) && [
			{ content: 'hit', ship },
			ship === null ? 'hit, still afloat' : `hit on ${shipTitle(rules, 0)}`,
		],
		[{ content: 'sunk', ship }, 'sunk'],
		rules.scans > 0 && [{ content: 'ship', ship }, `${ship === null ? 'a ship' : shipTitle(rules, 0)}, scanned`],
		(rules.scans > 0 || rules.noTouch === true) && [{ content: 'clear' }, 'known water'],
		rules.salvo === true && [{ aimed: [here] }, 'in this salvo'],
		rules.moves > 0 && [{ content: 'miss', stale: true }, 'seen before a move'],
	];
	const keys = bindingsIn(whileAiming, 'help', state, glyphs);
	return <Help keys={keys} legend={{ rules, marks }} sentences={ruleSentences(rules)} />;
}
