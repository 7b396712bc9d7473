// The coach's verdicts on games that an earlier release saved. They must not change when the bots do.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judge } from '../../source/coach/judge.js';
import { Playback } from '../../source/coach/playback.js';
import { readGame } from '../../source/storage/record-file.js';

const folder = 'test/fixtures/stored/v1/games';

test.each(readdirSync(folder))('each shot of %s costs what it did', (file) => {
	const playback = new Playback(readGame(`${folder}/${file}`).record);
	const shots = playback.turns.flatMap((turn) => judge(playback.decisionAt(turn)).shots);
	expect(shots.map(({ grade, cost }) => `${grade[0]}${Math.round(cost * 1000)}`).join(' ')).toMatchSnapshot();
});
