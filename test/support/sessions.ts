import { strategies } from '../../source/bots/strategies.js';
import { createRandom } from '../../source/engine/random.js';
import { recordOf } from '../../source/engine/record.js';

/** Plays on with hunter in the person's seat, whose choices follow from the position alone. It gives the record. */
export async function playOn({ session, table }, turns = Infinity) {
	for (let count = 0; !session.view().outcome; ) {
		if (!session.isComputersTurn() && count++ === turns) break;
		const view = session.view();
		session.act(
			session.isComputersTurn()
				? await session.computerAction()
				: strategies.hunter.act(view, createRandom(view.log.length)),
		);
	}
	await session.close();
	return recordOf(table.game);
}
