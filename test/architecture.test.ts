// The table in docs/architecture.md is the only statement of what may import what. This holds the source to it.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const table = new Map(
	[...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `(\w+)\/` +\|[^|]+\|([^|]+)\|$/gm)].map(
		([, folder, allowed]) => [folder, allowed.trim() === 'nothing' ? [] : allowed.trim().split(', ')],
	),
);
const folders = [...table.keys()];

const files = readdirSync('source', { recursive: true })
	.map((path) => path.replaceAll('\\', '/'))
	.filter((path) => /\/.*\.tsx?$/.test(path))
	.map((path) => ({ path, folder: path.split('/')[0], text: readFileSync(`source/${path}`, 'utf8') }));

/** Gives the table's word for what is imported. A package that any folder may use has none. */
function targetOf(path, specifier) {
	if (specifier.startsWith('node:')) return 'Node';
	if (/^(ink|react)\b/.test(specifier)) return 'Ink';
	if (!specifier.startsWith('.') || specifier.endsWith('.json')) return null;
	const target = posix.join(posix.dirname(path), specifier).replace(/\.js$/, '');
	return /^engine\/(game|record|resolve|solo)$/.test(target) && !path.startsWith('engine/') ? 'whole games' : target;
}

const imports = files.flatMap(({ path, folder, text }) =>
	[...text.matchAll(/^(?:import|export) (type )?(?:[^;']* from )?'([^']+)'|\bimport\('([^']+)'\)/gm)].flatMap(
		([, isType, fixed, dynamic]) => {
			const target = targetOf(path, fixed ?? dynamic);
			return target ? [{ path, folder, target, isType }] : [];
		},
	),
);

const covers = (allowed, target) => target === allowed || target.startsWith(`${allowed}/`);

function isAllowed({ folder, target, isType }) {
	const earlier = folders.slice(0, folders.indexOf(folder));
	return [folder, ...table.get(folder), ...(isType ? earlier : [])].some((allowed) => covers(allowed, target));
}

test('the table has a row for each folder, and a row names only the folders above it', () => {
	expect(folders.toSorted()).toEqual([...new Set(files.map(({ folder }) => folder))].sort());
	const below = folders.flatMap((folder, row) =>
		table.get(folder).filter((allowed) => folders.indexOf(allowed.split('/')[0]) >= row),
	);
	expect(below).toEqual([]);
});

test('every import is one that the table allows', () => {
	expect(imports.filter((it) => !isAllowed(it)).map(({ path, target }) => `${path} imports ${target}`)).toEqual([]);
	expect(isAllowed({ folder: 'ui', target: targetOf('ui/app.tsx', '../engine/game.js'), isType: true })).toBe(false);
});

test('the table allows nothing that is not used', () => {
	const unused = folders.flatMap((folder) =>
		table
			.get(folder)
			.filter((allowed) => !imports.some((it) => it.folder === folder && covers(allowed, it.target)))
			.map((allowed) => `${folder}: ${allowed}`),
	);
	expect(unused).toEqual([]);
});

test('no folder of app/ or ui/ comes back to itself through the code that it imports', () => {
	let links = imports
		.filter(({ folder, target, isType }) => ['app', 'ui'].includes(folder) && covers(folder, target) && !isType)
		.map(({ path, target }) => [path, target].map(posix.dirname))
		.filter(([from, to]) => from !== to);
	expect(links).not.toEqual([]);
	// A link to a folder that imports no other is part of no cycle, so dropping such links leaves only the cycles.
	for (const _ of [...links]) links = links.filter(([, to]) => links.some(([from]) => from === to));
	expect(links).toEqual([]);
});

test('React holds no state, and runs effects only to reach the mouse', () => {
	const using = (hooks) =>
		files
			.filter(({ text }) => hooks.test(text))
			.map(({ path }) => path)
			.sort();
	expect(using(/\buse(State|Reducer)\b/)).toEqual([]);
	expect(using(/\buse(Effect|LayoutEffect|Ref)\b/)).toEqual(['ui/components/use-clicks.ts']);
});

test('a type has one meaning, apart from a file’s own Props or Options', () => {
	const names = files.flatMap(({ text }) => text.match(/(?<=^(export )?(type|class|interface) )\w+/gm) ?? []);
	expect(names.filter((name, at) => names.indexOf(name) < at && !['Props', 'Options'].includes(name))).toEqual([]);
});
