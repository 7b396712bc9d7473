import { deflateSync } from 'node:zlib';
import { htmlEscape } from 'escape-goat';
import { gameLabel } from '../../arena/out-files.js';
import type { PlayedContest } from '../../arena/standings.js';
import { counted } from '../../engine/text.js';
import { type PackedGame, type PackedMatch, packGame } from '../../page/packed-game.js';
import type { Tournament } from './tournament.js';
import type { TournamentFolder } from './tournament-folder.js';

/** The contests share this many classic games, so that the page of a large tournament still opens quickly. */
const mostGames = 50_000;

/** One contest on the page: the outcome of each game, and the games themselves, which `page/main.ts` unpacks. */
export function contestSection(contest: PlayedContest, tournament: Tournament, folder: TournamentFolder): string {
	const { number, names, tallies, outcomes } = contest;
	const { rules } = tournament.result;
	const prefix = folder.prefixOf(contest);
	// Games on larger boards are longer.
	const room = mostGames * Math.min(1, 200 / (rules.seats * rules.size ** 2));
	const letters = [...outcomes.slice(0, Math.max(1, Math.floor(room / tournament.contests.length)))];
	const files = letters.map((_, game) => `${prefix}-${gameLabel(game, tournament.games)}.json`);
	const match: PackedMatch = { rules, games: files.map((file) => ({ file, game: packedFrom(folder, file) })) };
	const forfeited = tallies[0].forfeited + tallies[1].forfeited;
	const unlisted = contest.games - forfeited - letters.length;
	const notes = [
		...(unlisted > 0
			? [`The folder has ${counted(unlisted, 'more record')}, as <code>${prefix}-game*.json</code>.`]
			: []),
		...(forfeited > 0 ? [`${counted(forfeited, 'game')} forfeited.`] : []),
		...names.flatMap((name, index) => {
			const log = `${prefix}-bot${index + 1}.log`;
			return folder.has(log) ? [htmlEscape`<a href="${log}">The log of <bdi>${name}</bdi></a>.`] : [];
		}),
	];
	return [
		htmlEscape`<details><summary><bdi>${names[0]}</bdi> <b>${tallies[0].wins}–${tallies[1].wins}</b> <bdi>${names[1]}</bdi></summary>`,
		// The anchor is inside the section, since that is what makes a browser open it.
		`<p class="games" id="match${number}" data-outcomes="${letters.join('')}"></p><p>${notes.join(' ')}</p></details>`,
		`<script type="application/octet-stream" id="games${number}">${deflateSync(JSON.stringify(match)).toString('base64')}</script>`,
	].join('');
}

/** The page's engine checks each game as it replays it, so that slow step is left out here. */
function packedFrom(folder: TournamentFolder, file: string): PackedGame | null {
	try {
		return packGame(JSON.parse(folder.read(file)));
	} catch {
		// A record may have been removed or damaged before the tournament was resumed.
		return null;
	}
}
