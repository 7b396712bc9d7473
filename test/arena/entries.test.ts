import { readdirSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseBot } from '../../source/agents/parse-bot.js';
import { entryListFrom } from '../../source/arena/entrants.js';
import { fingerprintOf, hasChanged } from '../../source/arena/fingerprint.js';
import { folderOf, writeFiles } from '../support/folders.js';

const bot = 'next_target';

test('a folder enters each bot in it, and says what it left out', () => {
	const folder = folderOf({
		'alice/bot.mjs': `import './aim.mjs'; ${bot}`,
		'alice/aim.mjs': bot,
		'bob/hunter.py': `import grid\n${bot}`,
		'bob/grid.py': '',
		'carol/src/main.rb': bot,
		'dave/one.py': bot,
		'dave/two.py': bot,
		'erin/notes.txt': '',
		'frank.py': `from shared import cells\n${bot}`,
		'shared.py': '',
		'bot.py': bot,
		grace: '#!/bin/sh\n',
		'old-1.0.gem': '',
		'timer/lib/timer/timer.rb': bot,
		'README.md': '',
		'__MACOSX/alice/._bot.mjs': '',
		'._frank.py': '',
		'results/index.js': '',
	});
	const { entrants, blanks, leftOut } = entryListFrom([folder], join(folder, 'results'));
	expect(entrants.map((it) => `${it.name}: ${it.fault ?? `${it.bot.kind} ${relative(folder, it.path)}`}`)).toEqual([
		'alice: js alice/bot.mjs',
		'bob: python bob/hunter.py',
		'bot: python bot.py',
		'carol: ruby carol/src/main.rb',
		'dave: The folder dave holds one.py, two.py. Call the one that plays "bot", or give its path.',
		'frank: python frank.py',
		'grace: program grace',
		'old-1.0: ruby old-1.0.gem',
		'timer: ruby timer',
	]);
	expect(leftOut.map((path) => basename(path))).toEqual(['README.md']);
	expect(blanks.map(({ name }) => name)).toEqual(['erin']);
	expect(entryListFrom([join(folder, 'alice')]).entrants.map(({ name }) => name)).toEqual(['alice']);
});

const blanksIn = (paths, ...texts) => {
	const folder = folderOf(
		Object.fromEntries(paths.map((path) => [path, path.endsWith('amy.py') ? 'open("maps")' : bot])),
	);
	return entryListFrom(texts.map((text) => join(folder, text))).blanks.map(({ name, fault }) => `${name}: ${fault}`);
};

test('every student who gave no bot is an entry, with the reason', () => {
	const paths = [
		'amy.py',
		'gus/src/bot.cpp',
		'hal/submission.zip',
		'ivy.tar.gz',
		'jo.py.txt',
		'kim/.DS_Store',
		'lee/a.pdf',
		'Mo.java',
	];
	expect(blanksIn(paths, '.')).toEqual(
		[
			/^Mo: Mo.java needs an executable script called "run"/,
			/^gus: .*src.bot.cpp needs an executable script/,
			/^hal: .*submission.zip is an archive/,
			/^ivy: ivy.tar.gz is an archive/,
			/^jo: jo.py.txt cannot be run/,
			/^kim: The folder kim is empty/,
			/^lee: The folder lee holds no bot, such as/,
		].map((pattern) => expect.stringMatching(pattern)),
	);
	expect(blanksIn(['hal.zip', 'ivy.zip'], '.')).toHaveLength(2);
});

test('data, results, an unpacked archive and one student’s own folders are nobody’s entry', () => {
	expect(blanksIn(['amy.py', 'maps/1.txt', 'old/run1-progress.jsonl', 'hal/bot.py', 'hal.zip'], '.')).toEqual([]);
	expect(blanksIn(['bo/bot.py', 'bo/docs/a.md'], 'bo')).toEqual([]);
	expect(blanksIn(['bo/aim.py', 'bo/docs/a.md', 'cy/bot.py'], 'bo', 'cy')).toEqual([]);
	expect(blanksIn(['al/bot.py', 'task.pdf', 'lib/grid.h'], '.')).toEqual([]);
});

test('where students hand in loose files, a document or code without an extension is an entry', () => {
	const names = blanksIn(['amy.py', 'amy.pdf', 'bo.docx', 'cy', 'di.txt', 'README.txt', 'marks.csv'], '.');
	expect(names.map((it) => it.split(':')[0])).toEqual(['bo', 'cy', 'di']);
});

test('class/* gives what class gives, in the order named', () => {
	const paths = [
		'README.md',
		'ann/ship.py',
		'ben/bot.py',
		'ben.zip',
		'cy/hw3/bot.py',
		'di/v1.py',
		'kim/.keep',
		'zed.zip',
	];
	const folder = folderOf(Object.fromEntries([...paths, '__MACOSX/x'].map((path) => [path, bot])));
	const each = readdirSync(folder).map((name) => join(folder, name));
	const list = entryListFrom(each);
	expect([...list.entrants, ...list.blanks].map(({ name }) => name)).toEqual(['ann', 'ben', 'cy', 'di', 'kim', 'zed']);
	expect({ ...list, leftOut: list.leftOut.map((path) => resolve(path)) }).toEqual(entryListFrom([folder]));
	expect(entryListFrom(each.toReversed()).entrants).toEqual(list.entrants.toReversed());
});

test('among the folders of class/*, a section enters each of its bots, and a script with its source is one bot', () => {
	const paths = ['a/ann.py', 'a/ben.py', 'b/cy/bot.py', 'b/di/.keep', 'ref/src/bot.py'];
	const folder = folderOf({ ...Object.fromEntries(paths.map((path) => [path, bot])), 'ref/run': '#!/bin/sh\n' });
	const { entrants, blanks } = entryListFrom(['a', 'b', 'ref'].map((name) => join(folder, name)));
	expect([...entrants, ...blanks].map(({ name }) => name)).toEqual(['ann', 'ben', 'cy', 'ref', 'di']);
	expect(entryListFrom([join(folder, 'ref')]).entrants.map(({ name }) => name)).toEqual(['ref']);
});

test('a folder that is taken for one bot names what could be other students', () => {
	const folder = folderOf({ 'bot.py': bot, 'amy/Bot.java': '', 'cal.zip': '', 'docs/a.md': '' });
	expect(entryListFrom([folder]).leftOut.map((path) => basename(path))).toEqual(['amy', 'cal.zip']);
});

test.each([
	[
		['alice/bot.mjs', 'bob/bot.mjs'],
		['alice', 'bob'],
	],
	[
		['alice/bot.mjs', 'hunter'],
		['bot', 'hunter'],
	],
	[
		['alice/src/bot.py', 'bob/src/bot.py'],
		['alice', 'bob'],
	],
	[
		['alice/bot.mjs', 'alice/bot.rb'],
		['bot.mjs', 'bot.rb'],
	],
	[
		['alice/bot.mjs', 'alice/bot.mjs'],
		['bot 1', 'bot 2'],
	],
	[
		['new=alice/bot.mjs', 'old=hunter'],
		['new', 'old'],
	],
	[
		['a=b.mjs', 'hunter'],
		['a=b', 'hunter'],
	],
])('%j are called %j', (given, names) => {
	const paths = ['alice/bot.mjs', 'alice/bot.rb', 'bob/bot.mjs', 'alice/src/bot.py', 'bob/src/bot.py', 'a=b.mjs'];
	const folder = folderOf(Object.fromEntries(paths.map((path) => [path, bot])));
	const texts = given.map((text) => text.replace(/(alice|bob)\/|a=b/, (start) => `${folder}/${start}`));
	expect(entryListFrom(texts).entrants.map(({ name }) => name)).toEqual(names);
});

test('a class gives the same field as its folders do one by one, and no bot vanishes', () => {
	const paths = ['ben/bot.mjs', 'ben/v1.mjs', 'carol/bot.mjs', 'carol/eslint.config.js', 'dave/src/bot.mjs'];
	const folder = folderOf(Object.fromEntries(paths.map((path) => [path, bot])));
	const namesIn = (...texts) => entryListFrom(texts).entrants.map(({ name }) => name);
	const students = ['ben', 'carol', 'dave'];
	expect([namesIn(folder), namesIn(...students.map((name) => join(folder, name)))]).toEqual([students, students]);
	expect(namesIn(join(folder, 'carol'))).toEqual(['carol']);
	expect(namesIn(folderOf({ 'bot.mjs': bot, 'smartest.mjs': bot }))).toEqual(['bot', 'smartest']);
});

test('an archive that is named by its path is explained, unless it is a program too', () => {
	const folder = folderOf({ 'hal.zip': 'PK', 'app.zip': '#!/usr/bin/env python3\n' });
	expect(() => parseBot(join(folder, 'hal.zip'))).toThrow('hal.zip is an archive. Unpack it.');
	expect(parseBot(join(folder, 'app.zip')).kind).toBe('program');
});

test('namesakes in folders of bots keep their authors’ names', () => {
	const paths = ['a/amy/bot.py', 'a/bo.py', 'a/cy.py', 'a/cy/bot.rb', 'b/amy/bot.py', 'b/bo.py'];
	const folder = folderOf(Object.fromEntries(paths.map((path) => [path, bot])));
	const { entrants } = entryListFrom(['a', 'b'].map((name) => join(folder, name)));
	expect(entrants.map(({ name }) => name)).toEqual(['amy (a)', 'bo (a)', 'cy', 'cy.py', 'amy (b)', 'bo (b)']);
});

test('a module that is named by its path leaves the current folder only for data of its own', () => {
	const folder = folderOf({
		'plain.mjs': 'readFileSync("out.txt")',
		'own.mjs': 'readFileSync("table.json")',
		'both.mjs': 'readFileSync("table.json"); readFileSync("package.json")',
		'locates.mjs': 'new URL("table.json", import.meta.url); appendFileSync("logs/" + name)',
		'twice.mjs': 'readFileSync("README.md")',
		'README.md': '',
		'table.json': '',
	});
	const cwds = ['plain', 'own', 'both', 'locates', 'twice'].map((name) => parseBot(join(folder, `${name}.mjs`)).cwd);
	expect(cwds).toEqual([undefined, folder, undefined, undefined, undefined]);
});

describe('a bot has changed', () => {
	const files = {
		'alice/bot.py': bot,
		'alice/data/table.bin': '',
		'alice/run.log': '',
		'alice/plan/__init__.py': '',
		'tools/core.py': '',
		'bob.py': `import grid\nfrom tools import core\nopen("table.json"); join("data", name)\n${bot}`,
		'grid.py': '',
		'data/weights.txt': '',
		'table.json': '',
		'carol.py': bot,
	};

	test.each([
		['alice', 'alice/bot.py', true],
		['alice', 'alice/data/table.bin', true],
		['alice', 'alice/plan/__init__.py', true],
		['bob.py', 'tools/core.py', true],
		['alice', 'alice/run.log', false],
		['alice', 'alice/memory.json', false],
		['bob.py', 'grid.py', true],
		['bob.py', 'table.json', true],
		['bob.py', 'data/weights.txt', true],
		['bob.py', 'carol.py', false],
		['exec:python3 "bob.py"', 'grid.py', true],
	])('%s, after %s is written: %s', (name, edited, expected) => {
		const folder = folderOf(files);
		const now = () => fingerprintOf(parseBot(name.replace(/alice|bob/, (it) => join(folder, it))), '');
		const before = now();
		writeFiles(folder, { [edited]: '# new' });
		expect(hasChanged(before, now())).toBe(expected);
	});
});
