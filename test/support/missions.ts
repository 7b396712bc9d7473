import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cellsOf } from '../../source/engine/ship.js';
import { missions } from '../../source/progress/missions.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { classicGame } from './careers.js';

const noLosses = { 'leaving-hits': 0, 'wrong-side': 0, 'tight-gaps': 0, 'thin-search': 0 };

/** The summary of a mission's game. Unless told otherwise it meets the goal, and earns no other star. */
export const missionGame = (mission, rest) =>
	classicGame(55, {
		version: 1,
		canResume: false,
		ruleSet: 'custom',
		mission,
		shots: 10,
		accuracy: 0.5,
		losses: noLosses,
		...rest,
	});

/** Stores each summary over the body of a sample game, earlier than any game that a test plays. */
export function storeSummaries(summaries) {
	const [, body] = readFileSync(new URL('../fixtures/stored/v1/games/classic.json', import.meta.url), 'utf8').split(
		',\n',
	);
	mkdirSync(homePath('games'), { recursive: true });
	for (const [place, summary] of summaries.entries())
		writeFileSync(
			homePath('games', `${1000 + place}${summary.mission ? '-mission' : ''}.json`),
			`{"summary":${JSON.stringify(summary)},\n${body}`,
		);
}

/** A win in each of the first missions. */
export const winsUpTo = (count) => missions.slice(0, count).map(({ id }) => missionGame(id));

export function storeWonCampaign() {
	storeSummaries([...winsUpTo(missions.length), missionGame('admiral'), missionGame('admiral')]);
}

/** Sinks the opponent's fleet in the app's battle, by looking it up in the save. */
export async function sinkFleet(app) {
	const { session } = app.store.games().at(-1);
	session.save();
	for (const cell of readGame(filesIn('saves').at(-1)).record.fleets[1].flatMap(cellsOf)) {
		session.submit({ type: 'shoot', target: 1, cell });
		await app.settle();
	}
	return app.idle();
}
