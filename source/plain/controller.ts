import type { Action } from '../engine/action.js';
import { entriesOf, lengthOf } from '../engine/log.js';
import { openSession, type Seated, type Session } from '../session/session.js';
import { type Setup, streamOf } from '../session/setup.js';
import type { Console } from './console.js';
import { BattleshipModel } from './model.js';
import { askFleet } from './setup-prompts.js';
import { askAction } from './turn-prompts.js';
import { BattleshipView } from './view.js';

/** Runs one game: it takes each action from the person or a computer, gives it to the model, and has the view show it. */
class BattleshipController {
	readonly #model: BattleshipModel;
	readonly #view: BattleshipView;
	readonly #session: Session;
	readonly #io: Console;
	#eventsTold: number;

	constructor(model: BattleshipModel, session: Session, io: Console) {
		this.#model = model;
		this.#view = new BattleshipView(io, session.names);
		this.#session = session;
		this.#io = io;
		// A resumed game picks up the story at the player's last shot.
		const { log, seat } = session.view();
		this.#eventsTold = Math.max(
			0,
			entriesOf(log).findLastIndex((seen) => seen.type === 'shot' && seen.by === seat),
		);
	}

	async run(): Promise<void> {
		this.#view.showIntroduction(this.#session.view());
		// Not `isGameOver`: a fleet that has just sunk still fires its shot of the round.
		while (!this.#session.view().outcome) {
			this.#apply(this.#session.isComputersTurn() ? await this.#session.computerAction() : await this.#personAction());
			this.#session.save();
		}
		this.#showState();
		this.#view.showResult(this.#session.view(), this.#model.winner());
	}

	passOnWarning(): void {
		const warning = this.#session.takeWarning();
		if (warning) this.#io.warn(warning);
	}

	async #personAction(): Promise<Action> {
		this.passOnWarning();
		this.#showState();
		const action = await askAction(this.#io, this.#session);
		this.#io.say();
		return action;
	}

	#showState(): void {
		const view = this.#session.view();
		this.#view.showEvents(view, this.#eventsTold);
		this.#eventsTold = lengthOf(view.log);
		this.#view.showGrids(view, this.#model.grids(view.seat));
	}

	#apply(action: Action): void {
		switch (action.type) {
			case 'shoot':
				this.#model.shoot(action.cell.row, action.cell.column, action.target);
				this.#model.goToNextTurn();
				break;
			case 'move':
				this.#model.moveShip(action.ship, action.step);
				break;
			case 'scan':
				this.#model.scan(action.corner.row, action.corner.column, action.target);
				break;
			case 'resign':
				this.#model.resign(action.reason);
				break;
		}
	}
}

export async function playPlain(io: Console, setup: Setup): Promise<void> {
	const fleet = setup.autoPlace ? undefined : await askFleet(io, setup.rules);
	await runPlain(io, await openSession(setup, [fleet]));
}

export async function runPlain(io: Console, { session, table }: Seated): Promise<void> {
	const controller = new BattleshipController(BattleshipModel.at(table, streamOf(session.setup, 'model')), session, io);
	try {
		await controller.run();
	} finally {
		await session.close();
		controller.passOnWarning();
	}
}
