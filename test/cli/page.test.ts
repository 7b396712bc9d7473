import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { replay } from '../../source/engine/record.js';
import { ruleSetNames } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { starter } from '../support/bots.js';
import { browserPath, openBrowser } from '../support/browser.js';
import { run, scratch } from '../support/command.js';
import { writeFiles } from '../support/folders.js';
import { isLong } from '../support/fuzz.js';

describe.runIf(isLong && browserPath)('in a real browser, the page of a tournament', () => {
	let browser = null;
	beforeAll(async () => {
		browser = await openBrowser();
	}, 60_000);
	afterAll(() => browser.close());

	/** Opens a copy of the page, away from its records. `faults` gathers errors, dialogs and any other request. */
	async function open(out, colorScheme = 'light') {
		const copy = join(scratch(), 'index.html');
		copyFileSync(join(out, 'index.html'), copy);
		const page = await browser.newPage({ colorScheme });
		const faults = [];
		for (const event of ['pageerror', 'dialog', 'console']) page.on(event, () => faults.push(event));
		page.on('request', (request) => request.url().includes('index.html') || faults.push(request.url()));
		await page.goto(pathToFileURL(copy).href);
		const shown = (selector = '#story') => expect.poll(() => page.textContent(selector), { timeout: 20_000 });
		const goTo = (hash) => page.evaluate((it) => location.assign(it), hash);
		return { page, faults, shown, goTo };
	}

	function played(args, cwd = scratch()) {
		const out = join(cwd, 'out');
		expect(run(['arena', ...args, '--games', '2', '--seed', 's', '--out', out], { cwd }).status).toBe(0);
		return out;
	}

	test.each(ruleSetNames)('ends a game of %s as the engine does', async (rules) => {
		const out = played(['hunter', 'density', '--rules', rules]);
		const record = JSON.parse(readFileSync(join(out, 'run1-match1-hunter-density-game2.json'), 'utf8'));
		const { seats, progress } = replay(record).value;
		const { page, faults, shown } = await open(out);
		await page.click('summary');
		await page.click('.games a >> text=2');
		await shown().toBe('The fleets are placed.');
		await page.keyboard.press('End');
		await shown().toContain(`${record.names[progress.outcome.winner] ?? 'Nobody'} won in turn ${progress.round}`);
		const drawn = await page.$$eval('.board', (boards) =>
			boards.map((board) =>
				[...board.querySelectorAll('td')].flatMap((it, at) => (it.querySelector('.ship') ? [at] : [])),
			),
		);
		const placesOf = ({ fleet }) => fleet.flatMap(cellsOf).map(({ row, column }) => row * record.rules.size + column);
		expect(drawn).toEqual(seats.map((seat) => placesOf(seat).sort((one, other) => one - other)));
		expect(faults).toEqual([]);
	});

	test('follows the keys, the slider and a link to a turn, and keeps names as text', async () => {
		const name = '</script><img src=x onerror=alert(1)>';
		const { page, faults, shown } = await open(played([`${name.replaceAll('=', ':')}=hunter`, 'random']));
		await page.click('.cross a');
		await page.click('.games a');
		await shown('#title').toBe('Game 1: </script><img src:x onerror:alert(1)> v random');
		for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
		await shown().toMatch(/^Turn 1\. random fired at [A-J]\d+ and /);
		await page.fill('#step', '20');
		await shown().toMatch(/^Turn 10\. random/);
		const [link, story] = [await page.$eval('#link', (it) => it.href), await page.textContent('#story')];
		await page.keyboard.press(' ');
		await shown().toMatch(/^Turn 1[1-9]/);
		await page.keyboard.press('PageDown');
		await shown('#title').toMatch(/^Game 2: random v /);
		await page.keyboard.press('Escape');
		await page.click('.games a >> text=2');
		await expect.poll(() => page.isVisible('#boards')).toBe(true);
		await page.goto('about:blank');
		await page.goto(link);
		await shown().toBe(story);
		expect([await page.locator('img').count(), faults]).toEqual([0, []]);
	});

	test('says why a game cannot be shown', async () => {
		const cwd = writeFiles(scratch(), { 'odd.mjs': starter('mjs').replace('this.place(5)', "'nowhere'") });
		const out = played(['odd.mjs', 'random'], cwd);
		rmSync(
			join(
				out,
				readdirSync(out).find((file) => file.endsWith('game2.json')),
			),
		);
		const { faults, shown, goTo } = await open(played(['odd.mjs', 'random', '--resume'], cwd));
		await goTo('#match1-game1');
		await shown().toMatch(/^The game ended before the fleets were placed. odd: carrier_placement returned "nowhere"/);
		await goTo('#match1-game2');
		await shown().toBe('Its record could not be read.');
		await goTo('#match9-game1');
		await shown().toBe('This page holds no such game.');
		expect(faults).toEqual([]);
	});

	test.each(['light', 'dark'])('can be read in %s colours', async (scheme) => {
		const { page, shown, goTo } = await open(played(['hunter', 'density']), scheme);
		await goTo('#match1-game1-step60');
		await shown().toMatch(/^Turn 30/);
		const pairs = await page.$$eval('.board span, #story', (elements) =>
			elements.map((element) => {
				let behind = element;
				while (getComputedStyle(behind).backgroundColor === 'rgba(0, 0, 0, 0)') behind = behind.parentElement;
				return [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor];
			}),
		);
		function luminance(colour) {
			const [red, green, blue] = colour.match(/\d+/g).map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
			return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
		}
		const ratios = pairs.map(([ink, paper]) => luminance(ink) / luminance(paper));
		expect(Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)))).toBeGreaterThan(4.5);
		expect(ratios.at(-1) > 1).toBe(scheme === 'dark');
	});
});
