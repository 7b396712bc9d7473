import type { ReactNode } from 'react';
import { isNumbered } from '../../engine/notation.js';
import { canBeDamaged, conventionsOf, hasClassicFleet, type Rules } from '../../engine/rules.js';
import { houseRuleSentences } from '../../session/rule-summaries.js';
import { Help, type Legend } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { useLook } from '../look/look.js';

/** The keys, marks and rules of the game at hand, and no others. */
export function BattleHelp({ rules }: { readonly rules: Rules }): ReactNode {
	const { glyphs } = useLook();
	const { letteredShips } = conventionsOf(rules);
	const keys: (Binding | false)[] = [
		[`${glyphs.arrows} hjkl`, 'aim'],
		['Enter Space', 'fire, or click twice'],
		rules.salvo === true && ['u', 'take a shot back'],
		[':', `type a cell: ${isNumbered(rules) ? '2,1' : 'b7'}`],
		rules.seats > 2 && ['Tab', 'next target'],
		rules.moves > 0 && ['m', 'move a ship'],
		rules.scans > 0 && ['s', 'scan a square'],
		['t o', 'hint, odds'],
		['x', 'resign'],
		['Esc', 'cancel, or menu'],
		['q', 'save and quit'],
	];
	const marks: (Legend | false)[] = [
		[`[${glyphs.sea}]`, 'cursor', 'your aim'],
		[`(${glyphs.miss})`, 'latest', 'latest shot'],
		[` ${glyphs.miss} `, 'miss', 'miss'],
		[` ${hasClassicFleet(rules) ? glyphs.ship : 'A'} `, 'hull', 'ship'],
		canBeDamaged(rules) && [` ${glyphs.hit} `, 'hit', 'hit'],
		[` ${letteredShips ? 'a' : glyphs.wreck} `, 'wreck', 'sunk'],
		(rules.scans > 0 || rules.noTouch === true) && [` ${glyphs.clear} `, 'miss', 'known water'],
		rules.salvo === true && [`<${glyphs.aimed}>`, 'beam', 'in this salvo'],
		rules.moves > 0 && [` ${glyphs.staleMiss} `, 'stale', 'seen before a move'],
	];
	return <Help keys={keys} marks={marks} sentences={sentencesOf(rules)} />;
}

function sentencesOf(rules: Rules): (string | false)[] {
	return [
		!canBeDamaged(rules)
			? 'One hit sinks a ship. Everyone afloat fires each round, so all can lose.'
			: `A ship sinks when all its cells are hit.${rules.noTouch ? '' : ' Only the last hit is marked as sunk.'}`,
		rules.moves > 0 && 'A move slides a ship one cell along its length, even onto shot water.',
		rules.scans > 0 && `A scan shows a ${rules.scanSize}x${rules.scanSize} square, and costs no shot.`,
		...houseRuleSentences(rules),
		'The last fleet afloat wins.',
	];
}
