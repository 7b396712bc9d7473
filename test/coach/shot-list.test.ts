import { expect, test } from 'vitest';
import { readShotList } from '../../source/coach/shot-list.js';
import { entriesOf } from '../../source/engine/log.js';
import { makeCell } from '../../source/engine/notation.js';
import { forScreen, ruleSets } from '../../source/engine/rules.js';
import { warningsOf } from '../../source/text/shot-list.js';

function read(text, rules = ruleSets.classic) {
	const known = readShotList(rules, text);
	if (!known.ok) return `Line ${known.line}: ${known.message}`;
	return entriesOf(known.value.knowledge.log).map(
		({ cell, answer, ship }) => `${makeCell(rules, cell)} ${answer} ${ship ?? '-'}`,
	);
}

test.each([
	'E5 miss\nE6 hit\nE7 hit\nE8 sunk destroyer',
	'e5 MISS\r\n\r\n  e6\thit \r\n7e Hit\r\nE 8 sunk 3\r\n',
	'# Friday\rE5: missed // oh well\rE6 - hit!\rE-7, hit.\rE8 → hit and sunk the Cruiser',
	'E5 m\nE6 h\nE7 x\nE8 sunk 3',
	'1. E5 miss\n2) E6 hit\n- E7 hit\n4. E8 sank (length 3)',
	'Cell,Answer,Ship\nE5,miss,\n"E6","hit",""\nE7;hit;\nE8,sunk,destroyer',
	'Ｅ５\u00a0miss\nE6 – hit\nE7 hit\nE8 hit, sunk my destroyer',
	'#1 E5 miss\n#2 E6 hit\n#3: E7 hit # close\n#4 E8 sunk destroyer',
	'E5,m\nE6,h\n"E7","x"\nE8,s,destroyer',
	'Miss E5\nHit at E6\nhit: e7\nSunk destroyer at E8',
	'1,E5,miss\n2,E6,hit\n3 E 7 hit\n4,E8,sunk,destroyer',
	'Shot 1: E5 miss\nShot #2 - E6 hit\nTurn 3 E7 hit\n4th: E8 destroyer sunk',
	'I fired at E5 and missed\nE6 was a hit\n12:01 E7 hit\nE8 sank the destroyer (3 cells)',
	'Round 1\nE5 miss\nE6 hit\nRound 2:\nE7 hit\nE8 sunk destroyer\nTotal: 4 shots',
	'Turn,Cell,Result\n1,E5,miss\n2,E6,hit\n3,E7,hit\n4,E8,sunk destroyer\n5,,\n,,',
	'Turn,Cell,Result\n#REF!,E5,miss\n# a comment, at last\n#N/A,E6,hit\n3,E7,hit\n4,E8,sunk 3',
	'E5m\nI hit a ship at E6\nE7 hit, but not sunk\nE8 hit (sunk) destroyer',
	'Me: E5 no hit\nE6 hit again\nE7 hit\nE8 hit! You sunk my destroyer',
	'cell,was_hit,ship_sunk\nE5,false,null\nE6,true,null\nE7,true,null\nE8,true,destroyer',
	'Cell,Result,Status,Which ship\nE5,miss,,\nE6,hit,afloat,?\nE7,hit,afloat,\nE8,hit,sunk,destroyer\nTotal,4,,',
	'Cell,Result,Notes\nE5,miss,\nE6,hit,\nE7,hit,good\nE8,sunk,destroyer',
	'Turn,Shot,Cell,Result\n1,1,E5,miss\n1,2,E6,hit\n1,3,E7,hit\n2,1,E8,sunk 3',
	'Turn,Shot,Cell,Result\n2,1,E8,sunk 3\n1,3,E7,hit\n1,2,E6,hit\n1,1,E5,miss',
	'sep=;\nResult;Ship;Shot\nmiss;-;E5\nhit;;E6\nH;;E7\nsunk;Destroyer;E8',
	'#,Row,Column,Outcome\n4,E,8,sunk 3\n3,E,7,hit\n2,E,6,hit\n1,E,5,miss',
	'Shot\tSquare\tHit?\tSunk\n1\tE5\tno\t\n2\tE6\tyes\tno\n3\tE7\tTRUE\t\n4\tE8\tyes\tdestroyer',
	'Cell,Result,Notes\nE5,miss,"nearly a hit, I think"\nE6,hit,"next to\nE5"\nE7,hit,carrier?\nE8,sunk 3,yes, at last',
	'| Cell | Result |\n|---|---|\n| E5 | miss |\n| E6 | hit |\n| E7 | hit |\n| E8 | sunk 3 |',
	'Turn Cell Result\n1 E5 miss\n2 E6 hit\n3 E7 hit\n4 E8 sunk destroyer',
])('%j is read', (text) => {
	expect(read(text)).toEqual(['E5 miss -', 'E6 hit -', 'E7 hit -', 'E8 sunk 2']);
	expect(readShotList(ruleSets.classic, text).value.warnings).toEqual([]);
});

test('names on the box, and ships of one length', () => {
	const three = (row, ship) => `${row}1 hit\n${row}2 hit\n${row}3 sunk ${ship}\n`;
	const sinkings = (text) => read(text).filter((line) => line.includes('sunk'));
	expect(sinkings('A1 hit\nA2 sunk')).toEqual(['A2 sunk 4']);
	expect(sinkings('A1 hit\nA2 hit\nA3 hit\nA4 sunk Battle Ship')).toEqual(['A4 sunk 1']);
	expect(sinkings('A1 hit\nA2 sunk Patrol Boat')).toEqual(['A2 sunk 4']);
	expect(sinkings(three('A', '3') + three('C', 'destroyer'))).toEqual(['A3 sunk 2', 'C3 sunk 3']);
	expect(sinkings(three('A', 'destroyer') + three('C', 'cruiser'))).toEqual(['A3 sunk 2', 'C3 sunk 3']);
	expect(read(three('A', 'submarine') + three('C', 'submarine'))).toBe('Line 6: The submarine has already sunk.');
});

test.each([
	['E5 hit carrier\nE6 hit on the Carrier\nA1 hit 2', ['E5 hit 0', 'E6 hit 0', 'A1 hit 4']],
	['A1 hit submarine\nC1 hit cruiser\nA2 hit sub', ['A1 hit 3', 'C1 hit 2', 'A2 hit 3']],
	['A1 hit submarine\nA2 hit\nA3 sunk 3', ['A1 hit 3', 'A2 hit -', 'A3 sunk 3']],
	['A1 hit\nA2 hit\nA3 sunk 3\nC1 hit destroyer', ['A1 hit -', 'A2 hit -', 'A3 sunk 2', 'C1 hit 3']],
])('a hit may name its ship: %j', (text, shots) => {
	for (const nameHits of [true, false]) expect(read(text, { ...ruleSets.classic, nameHits })).toEqual(shots);
});

test('where hits are named, a ship may be given by the initial that the board shows', () => {
	expect(read('A1 hit D\nC1 hit s\nE1 hit C', { ...ruleSets.classic, nameHits: true })).toEqual([
		'A1 hit 2',
		'C1 hit 3',
		'E1 hit 0',
	]);
});

test('a letter is refused if the screen shows it on one ship and a file gives it to another', () => {
	const rules = { ...ruleSets.russian, nameHits: true };
	expect(read('A1 hit B', rules)).toEqual(['A1 hit 1']);
	expect(read('A1 hit S', forScreen(rules))).toEqual(['A1 hit 2']);
	for (const letter of 'bdg')
		expect(read(`A1 hit ${letter}`, forScreen(rules))).toContain(`"${letter}" could mean more than one ship.`);
	expect(read('A1 hit A\nC1 hit submarine\nE1 hit patrol boat', forScreen(rules))).toEqual([
		'A1 hit 0',
		'C1 hit 2',
		'E1 hit 3',
	]);
});

test('the screen takes both names of the patrol boat', () => {
	for (const name of ['patrol boat', 'patrolship'])
		expect(read(`A1 hit\nA2 sunk ${name}`, forScreen(ruleSets.classic))).toEqual(['A1 hit -', 'A2 sunk 4']);
});

test.each([
	['classic', 'E5 hit submarine\nE6 hit submarine\nE7 sunk destroyer', /E7 cannot sink the destroyer\./],
	['russian', 'E5 hit 1', /E5 cannot hit a ship of length 1 and leave it afloat/],
])('where hits are named in %s, a refusal speaks of the ship as the player did', (name, text, message) => {
	expect(read(text, { ...ruleSets[name], nameHits: true })).toMatch(message);
});

test.each([
	['A1 hit carrier\nC3 hit carrier', /^Line 2: No fleet fits.*C3 cannot hit the carrier/],
	['A1 hit 3', /^Line 1: Say which ship was hit/],
	['A1 hit patrolship\nA2 sunk\nC1 hit patrolship', /^Line 3: The patrolship has already sunk/],
	['A1 hit cruiser\nC1 hit destroyer 3\nE1 hit submarine', /^Line 3: Every ship of length 3/],
	['A1 hit A2 hit', /one shot a line/],
	['A1 miss\n\nA1 hit', /^Line 3: A1 has already been shot/],
	['K1 miss', /^Line 1: .*off the board/],
	['A1', /^Line 1: .*no answer/],
	['A1 hit\nA2 hit\nA3 sunk', /^Line 3: Say which ship sank/],
	['A1 sunk canoe', /"canoe" is not in the fleet/],
	['A1 miss A2 miss', /one shot a line/],
	['Miss E5, E6', /one shot a line/],
	['E5, E6 miss', /one shot a line/],
	['Turn,Cell,Result\n1,E5,miss\n2,#REF!,hit', /^Line 3: .*no cell/],
	['#1 E5 miss\n#2 sunk destroyer', /^Line 2: /],
	['Shot 1: E5 mis\nShot 2: E6 miss', /^Line 1: .*no answer/],
	['E5 miss\nTotal: K5 hit', /^Line 2: /],
	['Cell,Hit,Cell,Hit\nE5,no,A1,yes', /^Line 1: .*side by side/],
	['Game,Cell,Result\n1,E5,miss\n2,E6,hit', /^Line 3: .*one board/],
	['E3-5 hit', /one shot a line/],
	['hit E4 5', /one shot a line/],
	['E5,hit,false', /"false" is not in the fleet/],
	['E5 not hit', /"not" is not in the fleet/],
	['E5 miss carrier', /cannot go with "miss"/],
	['E5 hit carrier 4', /not in the fleet/],
	['E5 mis\nE6 hit', /^Line 1: .*no answer/],
	['#1 E5\n#2 E6 hit', /^Line 1: .*no answer/],
	['ES miss\nE6 hit', /^Line 1: .*no cell/],
	['E5 miss\nwhat a game\nE6 hit', /^Line 2: .*no answer/],
	['Just some words', /^Line 1: .*no answer/],
	['Cell,Result\nE5,miss\nE6,', /^Line 3: .*no answer/],
	['Cell,Result,Notes\nE5,miss,"oops\nE6,hit,', /^Line 2: A quotation mark/],
	['Player,Cell,Result\nAnn,E5,miss\nBo,E6,hit', /^Line 3: .*both "ann" and "bo"/],
	['Е5 miss', /"Е" is a Cyrillic letter/],
	['E5 mіss', /"і" is a Cyrillic letter/],
	['\ufffd5 miss', /Save the file as UTF-8/],
	['A2 miss\nB1 miss\nA1 hit\nJ10 miss\nnonsense', /^Line 3: No fleet fits.*A1 cannot be a hit/],
	['A1 hit\nB1 miss\nA2 miss\nJ10 miss', /^Line 3: No fleet fits.*A2 cannot be a miss/],
	['E6 hit\nE7 sunk submarine', /^Line 2: .*cannot sink a ship of length 3.*"sunk 2"/],
	// Six lone hits need six ships, which shows only when they are counted together.
	['A1 hit\nA10 hit\nJ1 hit\nJ10 hit\nD4 hit\nG7 hit\nB5 miss', /^Line 6: No fleet fits/],
])('%j is refused at the first line at fault', (text, message) => {
	expect(read(text)).toMatch(message);
});

test('where any hit sinks, cells are numbers and may be shot again', () => {
	expect(read('(2,1) miss\n2 1 miss\n0,0 sunk B\n0,1 sunk b', ruleSets.quick)).toEqual([
		'(2,1) miss -',
		'(2,1) miss -',
		'(0,0) sunk 1',
		'(0,1) wreck 1',
	]);
});

test('a number before a numbered cell is not part of it', () => {
	const lines = '1,2,1,miss\n2. 3 4 miss\nShot 3: (0,5) miss\nmiss 4,4';
	expect(read(lines, ruleSets.quick)).toEqual(['(2,1) miss -', '(3,4) miss -', '(0,5) miss -', '(4,4) miss -']);
	expect(read('Cell,Result\n2,1,miss\n"3,4",miss', ruleSets.quick)).toEqual(['(2,1) miss -', '(3,4) miss -']);
	expect(read('X,Y,Result\n2,1,miss', ruleSets.quick)).toEqual(['(1,2) miss -']);
	expect(read('3 11 miss', ruleSets.quick)).toMatch(/off the board/);
});

test.each([
	['Friday v Bob, game 2\nE5 miss', /^Line 1: .* taken as a title/],
	['Game 2,,\nCell,Result\nE5,miss', /^Line 1: .* taken as a title/],
	['E5 miss\n# E6 hit', /^Line 2: .*E6 hit.* not counted/],
	['E5 miss\n# 2 Д5 miss', /^Line 2: .*not counted/],
	['E5 miss\n#1 fan of this game', /^Line 2: .*title/],
	['E5 miss\n# patrol boat sunk', /^Line 2: .*not counted/],
	['Cell,Result,Gone\nE5,miss,no', /^Line 1: .*"gone" was not read/],
	['E5 miss # E6 hit', /^Line 1: .*not counted/],
	['Cell,Result\nE5,miss,E6,hit', /^Line 2: .*not counted/],
	['E5,miss,first try', /^Line 1: "first try" was taken as a note/],
])('what is passed over in %j is reported', (text, warning) => {
	expect(read(text)).toEqual(['E5 miss -']);
	expect(warningsOf(readShotList(ruleSets.classic, text).value, 5)).toEqual([expect.stringMatching(warning)]);
});

test('a Russian board has the rows А to К, without Й', () => {
	const russian = (text) => read(text, ruleSets.russian);
	expect(russian('Д5 miss\nв1 мимо\nК10 убил\nИ1 ранил\nA1 miss')).toEqual([
		'E5 miss -',
		'C1 miss -',
		'J10 sunk 6',
		'I1 hit -',
		'A1 miss -',
	]);
	expect(russian('Й1 miss')).toMatch(/А1 to К10, without Й/);
	expect(russian('Д5 miss\nE1 miss')).toMatch(/^Line 2: .*both Latin and Cyrillic/);
	expect(russian('E5 hit a ship')).toEqual(['E5 hit -']);
	expect(russian('I hit E5')).toEqual(['E5 hit -']);
});

test.each([
	['E5 hit\nE6 sunk destroyer', 'E6 sunk 4', { length: 2, isCertain: true }],
	['E4 hit\nE5 hit\nE6 destroyer sunk', 'E6 sunk 2', { length: 3, isCertain: false }],
	['E4 hit\nE5 hit\nE6 sunk destroyer 2', 'E6 sunk 4', undefined],
	['E4 hit\nE5 hit\nE6 sunk destroyer\nA1 hit cruiser', 'E6 sunk 4', { length: 2, isCertain: false }],
	['E4 hit\nE5 hit\nE6 sunk destroyer\nD4 hit\nC4 sunk submarine', 'E6 sunk 4', { length: 2, isCertain: true }],
	['E4 hit\nE5 hit\nE6 sunk destroyer\nA1 hit\nA2 sunk', 'E6 sunk 2', undefined],
])('the destroyer in %j', (text, sinking, destroyer) => {
	expect(read(text)).toContain(sinking);
	expect(readShotList(ruleSets.classic, text).value.destroyer).toEqual(destroyer);
});
