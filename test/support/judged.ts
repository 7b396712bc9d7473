import { accountOf } from '../../source/coach/account.js';
import { judge } from '../../source/coach/judge.js';
import { sink } from './solo.js';

/**
 * Has `act` sink a fleet, and gives the coach's judgement of each shot. `accountAfter` gives the account as it would
 * stand if the game were lost after that many shots.
 */
export function judgedGame(rules, fleet, act, hider = 'random') {
	const [judgements, views] = [[], []];
	const game = sink(rules, fleet, (view) => {
		const action = act(view);
		const { shots, odds } = judge({ knowledge: view, action, hiders: [hider, hider] });
		judgements.push({ ...shots[0], odds });
		views.push(view);
		return action;
	});
	const shots = judgements.map((it, number) => ({ ...it, answer: game.shots[number].isHit ? 'hit' : 'miss' }));
	const accountAfter = (count) => accountOf(shots.slice(0, count), views[count] ?? game.knowledge, hider);
	return { shots, accountAfter, account: accountAfter(shots.length) };
}
