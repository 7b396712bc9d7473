import type { ReactNode } from 'react';
import { shipInitial, shipTitle } from '../../engine/notation.js';
import { canBeDamaged, conventionsOf, hasClassicFleet } from '../../engine/rules.js';
import { ruleSentences } from '../../text/descriptions.js';
import { Help, type Legend } from '../components/help.js';
import { bindingsIn } from '../keymap.js';
import { useTheme } from '../theme/theme.js';
import { whileAiming } from './keymap.js';
import type { BattleState } from './state.js';

/** The keys, marks and rules of the game at hand, and no others. */
export function BattleHelp({ state }: { readonly state: BattleState }): ReactNode {
	const { rules } = state.view;
	const { glyphs } = useTheme();
	const { letteredShips } = conventionsOf(rules);
	const [initial, title] = [shipInitial(rules, 0), shipTitle(rules, 0)];
	const marks: (Legend | false)[] = [
		[`[${glyphs.sea}]`, 'cursor', 'your aim'],
		[`(${glyphs.miss})`, 'latest', 'latest shot'],
		[` ${glyphs.miss} `, 'miss', 'miss'],
		[` ${hasClassicFleet(rules) ? glyphs.ship : 'A'} `, 'hull', 'ship'],
		canBeDamaged(rules) && [` ${glyphs.hit} `, 'hit', 'hit'],
		rules.nameHits === true && [` ${initial} `, 'hit', `hit on ${title}`],
		rules.nameHits === true && rules.scans > 0 && [` ${initial.toLowerCase()} `, 'hull', `${title}, scanned`],
		[` ${letteredShips ? 'a' : glyphs.wreck} `, 'wreck', 'sunk'],
		(rules.scans > 0 || rules.noTouch === true) && [` ${glyphs.clear} `, 'miss', 'known water'],
		rules.salvo === true && [`<${glyphs.aimed}>`, 'scan', 'in this salvo'],
		rules.moves > 0 && [` ${glyphs.staleMiss} `, 'stale', 'seen before a move'],
	];
	return <Help keys={bindingsIn(whileAiming, 'help', state, glyphs)} marks={marks} sentences={ruleSentences(rules)} />;
}
