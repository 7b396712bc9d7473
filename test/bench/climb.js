import { median, report } from './measure.js';
import { summary, trial } from './pool.js';

const meanOf = (values) => summary(values).mean;
const shareOf = (items, test) => (100 * items.filter(test).length) / items.length;

export async function rating() {
	const pairs = [
		['one in ten at random', 'density'],
		['one in four at random', 'one in ten at random'],
		['hunter', 'one in ten at random'],
		['a chequerboard in order', 'hunter'],
		['a random search', 'hunter'],
	];
	const runs = await Promise.all(pairs.map(([shooter, better]) => trial('ratingRuns', 1, { shooter, better })));
	for (const [place, [shooter, better]] of pairs.entries()) {
		const [{ honest, improving, dodged }] = runs[place];
		const truth = meanOf((await trial('trueShots', 2, { name: 'classic', shooter, games: 5000 })).flat());
		console.log(`${shooter}, which needs ${truth.toFixed(1)} shots`);
		for (const games of [10, 40]) {
			const ratings = honest.map((career) => career[games - 1]);
			const errors = ratings.map(({ shots }) => Math.abs(shots - truth));
			const within = `${shareOf(errors, (error) => error <= 1).toFixed(0)}% within a shot`;
			const covered = shareOf(ratings, ({ shots, margin }) => Math.abs(shots - truth) <= margin);
			report(
				`  mean error after ${games} games`,
				meanOf(errors),
				'shots',
				`${within}, ${covered.toFixed(0)}% within the margin`,
			);
		}
		const after = (careers, games) => meanOf(careers.map((career) => career[games - 1].shots));
		console.log(
			`  on playing as ${better}: ${[20, 25, 30, 40].map((games) => after(improving, games).toFixed(1)).join(', ')} after 0, 5, 10 and 20 games`,
		);
		for (const [name, ratings] of dodged.filter(([, { length }]) => length > 0))
			report(`  stopping ${name}`, meanOf(ratings) - after(honest, 40), 'shots', 'not below 0');
	}
}

/** This is an assumption: it makes a classic game last five minutes. */
const minutesFor = (games) => games.reduce((sum, { shots }) => sum + 30 + 6 * shots, 0) / 60;

const ninthDecile = (values) => values.toSorted((one, other) => one - other)[Math.floor(0.9 * (values.length - 1))];

export async function campaign() {
	const [names] = await trial('sailorNames', 1);
	const rows = {};
	for (const sailor of names) {
		const voyages = await trial('voyages', 60, { sailor });
		const minutes = voyages.map(({ games }) => minutesFor(games));
		const games = voyages.flatMap((voyage) => voyage.games);
		const figures = [
			`9 in 10 within ${ninthDecile(minutes).toFixed(0)}`,
			`${(games.length / voyages.length).toFixed(0)} games`,
			`${meanOf(voyages.map(({ stars }) => stars)).toFixed(0)} stars`,
			`${games.filter(({ isInOrder }) => isInOrder).length} of ${games.length} games taken to be in order`,
		];
		report(`${sailor}: median voyage`, median(minutes), 'minutes', figures.join(', '));
		const tries = await trial('missionTries', 60, { sailor });
		for (const [place, { id }] of tries[0].entries()) {
			const own = tries.map((it) => it[place]);
			const passes = shareOf(own, ({ stars }) => stars.includes(true));
			const games = voyages.map((voyage) => voyage.games.filter(({ mission }) => mission === id).length);
			const figures = [passes, shareOf(own, ({ stars }) => stars[2]), ninthDecile(games)];
			rows[id] = `${(rows[id] ?? '') + figures.map((it) => it.toFixed(0).padStart(4)).join('')} |`;
		}
	}
	console.log(
		'For each of those players: first tries with any star, and with the third, in %; games that 9 in 10 need',
	);
	for (const [id, row] of Object.entries(rows)) console.log(id.padEnd(10) + row);
	const sweeps = (await trial('sweeps', 100)).flat();
	report(
		`firing in order, ${sweeps.length} games: would meet the goal`,
		shareOf(sweeps, ({ isLucky }) => isLucky),
		'%',
	);
	report('  and counts', sweeps.filter(({ isWon }) => isWon).length, 'games', '0');
}
