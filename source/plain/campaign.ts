import { parseCount } from '../engine/notation.js';
import { accept, type Result, refuse } from '../engine/result.js';
import { counted, normalised, quoted } from '../engine/text.js';
import { type Chart, chartOf } from '../history/chart.js';
import { appraisedHistory } from '../history/history.js';
import type { Start } from '../modes/start.js';
import type { MissionProgress } from '../progress/campaign.js';
import { numberOf } from '../progress/missions.js';
import {
	aboutCampaign,
	aboutStars,
	closedSentence,
	endingParagraphs,
	matchText,
	starsText,
	starTexts,
} from '../text/campaign.js';
import { boardSentence } from '../text/descriptions.js';
import { inProcess } from '../worker/client.js';
import { askUntil, type Console } from './console.js';
import { answering } from './questions.js';

/** Offers one mission after another, until the player quits. */
export async function campaignPlain(io: Console, play: (start: Start) => Promise<void>): Promise<never> {
	let chart = chartOf(await appraisedHistory(inProcess));
	if (chart.warning) io.warn(chart.warning);
	io.say(`${[...aboutCampaign, '', ...chartLines(chart)].join('\n')}\n`);
	for (;;) {
		const place = await askMission(io, chart);
		const progress = chart.missions[place];
		const stars = `A star each for: ${starTexts(progress.mission).join('; ')}.`;
		io.say(['', matchText(progress) ?? boardSentence(progress.mission.rules), stars].join('\n'));
		await play(chart.starts[place]);
		chart = chartOf(await appraisedHistory(inProcess));
		const isEnding = place === chart.missions.length - 1 && chart.missions[place].last?.stars[0];
		io.say(`\n${isEnding ? endingParagraphs(chart, chart.rating).join('\n') : `You have ${starsText(chart)}.`}\n`);
	}
}

function chartLines(chart: Chart): string[] {
	function lineOf({ mission, isOpen, stars }: MissionProgress): string {
		const state = isOpen ? counted(stars.filter(Boolean).length, 'star') : 'not open yet';
		return `${numberOf(mission)}. ${mission.title}: ${state}.`;
	}
	return [...chart.missions.map(lineOf), `You have ${starsText(chart)}.`];
}

function askMission(io: Console, chart: Chart): Promise<number> {
	const open = chart.furthest + 1;
	const prompts = answering(io, (word) => {
		if (['help', '?'].includes(word)) return [...aboutStars, 'Type a number, "repeat" for the list, or "quit".'];
		return word === 'repeat' ? chartLines(chart) : null;
	});
	return askUntil(prompts, `Choose a mission [1-${open}, Enter for ${chart.next + 1}]: `, (answer): Result<number> => {
		const number = normalised(answer) === '' ? accept(chart.next + 1) : parseCount(answer);
		const progress = number.ok && chart.missions[number.value - 1];
		if (!progress)
			return refuse('bad-text', `${quoted(answer)} is not a mission. Type its number, "repeat" or "quit".`);
		return progress.isOpen ? accept(number.value - 1) : refuse('bad-text', closedSentence(chart));
	});
}
