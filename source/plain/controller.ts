import type { Action } from '../engine/action.js';
import { lengthOf } from '../engine/log.js';
import { openSession, type Session } from '../session/session.js';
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
	#eventsTold = 0;

	constructor(model: BattleshipModel, session: Session, io: Console) {
		this.#model = model;
		this.#view = new BattleshipView(io, session.names);
		this.#session = session;
		this.#io = io;
	}

	async run(): Promise<void> {
		this.#view.showIntroduction(this.#session.view());
		// Not `isGameOver`: a fleet that has just sunk still fires its shot of the round.
		while (!this.#session.view().outcome) {
			this.#apply(this.#session.isComputersTurn() ? await this.#session.computerAction() : await this.#personAction());
		}
		this.#showState();
		this.#view.showResult(this.#session.view(), this.#model.winner());
	}

	async #personAction(): Promise<Action> {
		this.#showState();
		const action = await askAction(this.#io, this.#session.view(), this.#session.names);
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
	const { session, table } = await openSession(setup, [fleet]);
	await runPlain(io, session, BattleshipModel.at(table, streamOf(setup, 'model')));
}

export async function runPlain(io: Console, session: Session, model: BattleshipModel): Promise<void> {
	try {
		await new BattleshipController(model, session, io).run();
	} finally {
		await session.close();
	}
}
