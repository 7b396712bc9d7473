import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Rules, sinksOnAnyHit } from '../../engine/rules.js';
import { houseRuleSentences } from '../../session/rule-summaries.js';
import { Frame } from '../components/frame.js';
import type { Binding } from '../components/key-bar.js';
import { KeyList } from '../components/key-list.js';
import { useLook } from '../look/look.js';
import type { Role } from '../look/palette.js';
import { useRoom } from '../room.js';

/** The keys, marks and rules of the game at hand, and no others. */
export function HelpScreen({
	rules,
	isPlacing = false,
}: {
	readonly rules: Rules;
	readonly isPlacing?: boolean;
}): ReactNode {
	const { paint, glyphs } = useLook();
	const spacing = useRoom().lines >= 22 ? 1 : 0;
	const anyHit = sinksOnAnyHit(rules);
	const placing: Binding[] = [
		[`${glyphs.arrows} hjkl`, 'move'],
		['Tab', 'next ship'],
		['Space', 'pick up, put down'],
		['Click', 'the same; right turns'],
		['r', 'rotate'],
		['s', 'shuffle the fleet'],
		['Enter', 'start the battle'],
		['Esc', 'put back, or menu'],
		['q', 'quit'],
	];
	const fighting: (Binding | false)[] = [
		[`${glyphs.arrows} hjkl`, 'aim'],
		['Enter Space', 'fire, or click twice'],
		rules.salvo === true && ['u', 'take a shot back'],
		[':', `type a cell: ${anyHit ? '2,1' : 'b7'}`],
		rules.seats > 2 && ['Tab', 'next target'],
		rules.moves > 0 && ['m', 'move a ship'],
		rules.scans > 0 && ['s', 'scan a square'],
		['t o', 'hint, odds'],
		['x', 'resign'],
		['Esc', 'cancel, or menu'],
		['q', 'save and quit'],
	];
	const marks: ([string, Role, string] | false)[] = [
		[`[${glyphs.sea}]`, 'cursor', 'your aim'],
		[`(${glyphs.miss})`, 'latest', 'latest shot'],
		[` ${glyphs.miss} `, 'miss', 'miss'],
		[` ${anyHit ? 'A' : glyphs.ship} `, 'hull', 'ship'],
		!anyHit && [` ${glyphs.hit} `, 'hit', 'hit'],
		[` ${anyHit ? 'a' : glyphs.wreck} `, 'wreck', 'sunk'],
		(rules.scans > 0 || rules.noTouch === true) && [` ${glyphs.clear} `, 'miss', 'known water'],
		rules.salvo === true && [`<${glyphs.aimed}>`, 'beam', 'in this salvo'],
		rules.moves > 0 && [` ${glyphs.staleMiss} `, 'stale', 'seen before a move'],
	];
	return (
		<Frame
			title="Help"
			keys={[
				['Esc', 'back'],
				['q', 'quit'],
			]}
		>
			<Box flexWrap="wrap" columnGap={4} marginY={spacing}>
				<KeyList bindings={(isPlacing ? placing : fighting).filter((it) => it !== false)} />
				<Box flexDirection="column">
					{marks
						.filter((it) => it !== false)
						.map(([glyph, role, meaning]) => (
							<Text key={meaning}>{`${paint[role](glyph)} ${meaning}`}</Text>
						))}
				</Box>
			</Box>
			{sentencesOf(rules).map((sentence) => (
				<Text key={sentence}>{sentence}</Text>
			))}
		</Frame>
	);
}

function sentencesOf(rules: Rules): string[] {
	return [
		sinksOnAnyHit(rules)
			? 'One hit sinks a ship. Everyone afloat fires each round, so all can lose.'
			: `A ship sinks when all its cells are hit.${rules.noTouch ? '' : ' Only the last hit is marked as sunk.'}`,
		rules.moves > 0 && 'A move slides a ship one cell along its length, even onto shot water.',
		rules.scans > 0 && `A scan shows a ${rules.scanSize}x${rules.scanSize} square, and costs no shot.`,
		...houseRuleSentences(rules),
		'The last fleet afloat wins.',
	].filter((sentence) => sentence !== false);
}
