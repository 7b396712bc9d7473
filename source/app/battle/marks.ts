import { shipTitle } from '../../engine/notation.js';
import { canBeDamaged, type Rules } from '../../engine/rules.js';
import { here, type Legend } from '../core/help.js';

/** Lists the marks that these rules can leave on a board, for the help. */
export function marksFor(rules: Rules): Legend[] {
	const ship = rules.nameHits || !canBeDamaged(rules) ? 0 : null;
	const marks: (Legend | false)[] = [
		[{ cursor: here }, 'your aim'],
		[{ content: 'miss', latest: [here] }, 'latest shot'],
		[{ content: 'miss' }, 'miss'],
		canBeDamaged(rules) && [
			{ content: 'hit', ship },
			ship === null ? 'hit, still afloat' : `hit on ${shipTitle(rules, 0)}`,
		],
		[{ content: 'sunk' }, 'sunk'],
		!canBeDamaged(rules) && [{ doubtful: [here] }, 'may be a wreck'],
		rules.scans > 0 && [{ content: 'ship', ship }, 'ship, scanned'],
		(rules.scans > 0 || rules.noTouch === true) && [{ content: 'clear' }, 'known water'],
		rules.salvo === true && [{ aimed: [here] }, 'in this salvo'],
		rules.moves > 0 && [{ content: 'miss', stale: true }, 'outdated miss'],
	];
	return marks.filter((it) => it !== false);
}
