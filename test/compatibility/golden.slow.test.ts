// These snapshots pin what a seed gives. If one changes, then seeded games and saves now go differently.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cellsFiredAt } from '../../source/engine/action.js';
import { makeCell, makePlacement } from '../../source/engine/notation.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { listenerLine } from '../../source/plain/questions.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { isLong } from '../support/fuzz.js';
import { linesFor, playPlain, scriptedConsole, scriptOf } from '../support/scripts.js';
import { lastFinished, playOn, resume, start } from '../support/sessions.js';

const setupOf = (name, bot) => makeSetup(name, ruleSets[name], { opponents: [bot], seed: 'golden', autoPlace: true });

function written({ rules, fleets, actions }) {
	const word = (action) => {
		if (action.type === 'move') return `move${action.ship}${action.step < 0 ? '-' : '+'}`;
		const cells = (action.type === 'scan' ? [action.corner] : cellsFiredAt(action)).map((it) => makeCell(rules, it));
		return `${action.type === 'scan' ? 'scan' : ''}${action.target}:${cells.join('+')}`;
	};
	const placements = fleets.map((fleet) => fleet.map((ship) => makePlacement(rules, ship)).join(', '));
	return [
		...placements,
		...actions
			.map(word)
			.join(' ')
			.match(/\S.{0,110}(?= |$)/g),
	].join('\n');
}

/** The first release had no line for listeners and no summary. Both must be there, and nothing else may differ. */
function withoutAdditions(text) {
	const tally = String.raw`fired \d+ shots, made \d+ hits? and sank \d+ ships?\.`;
	const verdict = String.raw`(Skill, as the coach judges it: \d+%|Your play needs \d+ on average[\w, ]*; luck [\w ]+)\.`;
	const summary = new RegExp(
		String.raw`^\w+ won in turn \d+\.\nYou ${tally} ${verdict}\n\w+ ${tally}\n(\w+ still had .*\n)?\n(?=You (win!|lose\.\.\.)\n)`,
		'm',
	);
	expect(text).toContain(`\n${listenerLine(ruleSets.classic)}\n`);
	expect(text).toMatch(summary);
	return text.replace(`${listenerLine(ruleSets.classic)}\n`, '').replace(summary, '');
}

/** Boards and fleets are printed on every turn, so each is cut to the lines that have changed. No difference is lost. */
function abridged(transcript) {
	const latest = {};
	const paragraphs = transcript.split('\n\n').map((paragraph) => {
		const kind = paragraph.startsWith('You  ') ? 'boards' : paragraph.startsWith('You: ') && 'fleets';
		if (!kind) return paragraph;
		const [before, lines] = [latest[kind], paragraph.split('\n')];
		latest[kind] = lines;
		if (before?.length !== lines.length) return paragraph;
		const changes = lines.flatMap((line, at) => (line === before[at] ? [] : `${`${at + 1}`.padStart(2)}| ${line}`));
		return [`[${kind} as before${changes.length > 0 ? ', but for these lines' : ''}]`, ...changes].join('\n');
	});
	return paragraphs.join('\n\n');
}

const pairings = ruleSetNames.flatMap((name) =>
	['random', ...(name === 'classic' ? ['alpha'] : []), 'hunter', 'density', 'admiral'].map((bot) => [name, bot]),
);

// A case is skipped, and not left out of the list, so that updating the snapshots in a quick run keeps its own.
test.for(pairings)('%s against %s', async ([name, bot], { skip }) => {
	skip(!isLong && ['salvo', 'russian'].includes(name) && bot !== 'admiral');
	const record = await playOn(await start(setupOf(name, bot)));
	expect(written(record)).toMatchSnapshot('game');

	const io = scriptedConsole(scriptOf(record).flatMap(linesFor));
	await playPlain(io, setupOf(name, bot));
	expect(lastFinished()).toEqual(record);
	const transcript = ['quick', 'tactics', 'melee'].includes(name) ? io.text : withoutAdditions(io.text);
	await expect(abridged(transcript)).toMatchFileSnapshot(`__snapshots__/transcripts/${name}-${bot}.txt`);
});

describe('a save of the first release goes on', () => {
	const folder = new URL('../fixtures/released/saves/', import.meta.url);

	const files = readdirSync(folder);

	test.each(files.filter((file) => !file.includes('admiral')))('%s', async (file) => {
		const whole = await playOn(await start(setupOf(...file.replace('.json', '').split('-'))));
		cpSync(new URL(file, folder), homePath('saves', file));
		expect(await playOn(await resume())).toEqual(whole);
	});

	// Admiral plays on by today's method, from the same fleets and the same shots.
	test.each(files.filter((file) => file.includes('admiral')))('%s', async (file) => {
		cpSync(new URL(file, folder), homePath('saves', file));
		const { fleets, actions } = readGame(homePath('saves', file)).record;
		const whole = await playOn(await resume());
		expect({ fleets: whole.fleets, actions: whole.actions.slice(0, actions.length) }).toEqual({ fleets, actions });
		expect(written(whole)).toMatchSnapshot();
	});

	test('with the habits that it began with', async () => {
		for (const part of ['saves', 'habits'])
			cpSync(new URL(`../fixtures/stored/v1/${part}`, import.meta.url), homePath(part), { recursive: true });
		expect(written(await playOn(await resume()))).toMatchSnapshot();
		const [habits] = filesIn('habits');
		const fieldByField = readFileSync(habits, 'utf8').replaceAll(/,(?=["[{])/g, '\n');
		await expect(fieldByField).toMatchFileSnapshot('__snapshots__/habits.txt');
	});
});
