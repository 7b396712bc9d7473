// These snapshots pin the coach's verdicts on games that an earlier release saved. No change to a bot may alter them.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judge } from '../../source/coach/judge.js';
import { Playback } from '../../source/coach/playback.js';
import { makeCell } from '../../source/engine/notation.js';
import { readGame } from '../../source/storage/record-file.js';

const folder = 'test/fixtures/stored/v1/games';

test.each(readdirSync(folder))('each shot of %s costs what it did', (file) => {
	const { record } = readGame(`${folder}/${file}`);
	const playback = new Playback(record);
	const lines = playback.turns.flatMap((turn) =>
		judge(playback.decisionAt(turn)).shots.map(({ cell, grade, cost }) => {
			const shot = `turn ${turn.round}, seat ${turn.seat} at ${makeCell(record.rules, cell)}`;
			return `${shot}: ${grade}, costs ${Math.round(cost * 1000) / 1000}`;
		}),
	);
	expect(lines.join('\n')).toMatchSnapshot();
});
