import type { Action } from '../engine/action.js';
import { entriesOf } from '../engine/log.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { volleysIn } from '../session/narration.js';
import { openSession, type Seated, type Session } from '../session/session.js';
import { humanSeats, isHotSeat, type Setup, seatNames, streamOf } from '../session/setup.js';
import type { Console } from './console.js';
import { gridsOf } from './grid-text.js';
import { hideFrom, waitFor } from './hand-over.js';
import { BattleshipModel } from './model.js';
import { askFleet } from './setup-prompts.js';
import { askAction } from './turn.js';
import { BattleshipView } from './view.js';

/** Runs one game: it takes each action from the person or a computer, gives it to the model, and has the view show it. */
class BattleshipController {
	readonly #model: BattleshipModel;
	readonly #view: BattleshipView;
	readonly #session: Session;
	readonly #io: Console;
	/** For each person, how many of their observations they have been told. */
	readonly #eventsTold = new Map<number, number>();
	#isQuiet = false;

	constructor(model: BattleshipModel, session: Session, io: Console) {
		this.#model = model;
		this.#view = new BattleshipView(io, session.names, isHotSeat(session.setup));
		this.#session = session;
		this.#io = io;
	}

	async run(): Promise<void> {
		const session = this.#session;
		this.#view.showIntroduction(session.setup.rules);
		// Not `isGameOver`: a fleet that has just sunk still fires its shot of the round.
		while (!session.view().outcome) {
			this.#apply(session.isComputersTurn() ? await session.computerAction() : await this.#personAction());
			session.save();
		}
		this.#showEvents();
		this.#showGrids();
		this.#view.showResult(session.view(), this.#model.winner());
	}

	passOnWarning(): void {
		const warning = this.#session.takeWarning();
		if (warning) this.#io.warn(warning);
	}

	async #personAction(): Promise<Action> {
		const session = this.#session;
		const awaited = session.personAwaited();
		if (awaited !== null) {
			if (!session.isUnattended) {
				this.#showEvents();
				await hideFrom(this.#io, session.names[awaited]);
			}
			await waitFor(this.#io, session.names[awaited]);
			session.handOver();
		}
		this.passOnWarning();
		this.#showEvents();
		if (!this.#isQuiet) this.#showGrids();
		const action = await askAction(this.#io, session, (word) => {
			if (word === 'boards') this.#showGrids();
			else this.#isQuiet = true;
		});
		this.#io.say();
		return action;
	}

	#showEvents(): void {
		const view = this.#session.view();
		this.#view.showEvents(view, this.#eventsTold.get(view.seat) ?? startOfLastTurn(view));
		this.#eventsTold.set(view.seat, view.log.length);
	}

	#showGrids(): void {
		const view = this.#session.view();
		// The model shows every fleet once one has sunk, but that fleet's owner may be a person with a shot still to fire.
		this.#view.showGrids(
			view,
			this.#model.isGameOver() && !view.outcome ? gridsOf(view) : this.#model.grids(view.seat),
		);
	}

	#apply(action: Action): void {
		switch (action.type) {
			case 'shoot':
				this.#model.shoot(action.cell.row, action.cell.column, action.target);
				if (!this.#model.shootsAgain()) this.#model.goToNextTurn();
				break;
			case 'salvo':
				this.#model.shootSalvo(
					action.cells.map(({ row, column }) => [row, column]),
					action.target,
				);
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

/** Where the story of a resumed game picks up. */
function startOfLastTurn(view: View): number {
	const volleys = volleysIn(view, entriesOf(view.log));
	const last = volleys.findLastIndex(([seen]) => seen.type === 'shot' && seen.by === view.seat);
	return volleys.slice(0, Math.max(0, last)).flat().length;
}

export async function playPlain(io: Console, setup: Setup): Promise<void> {
	const placed: (Fleet | undefined)[] = [];
	for (const seat of setup.autoPlace ? [] : humanSeats(setup)) {
		if (isHotSeat(setup)) await waitFor(io, seatNames(setup)[seat]);
		placed[seat] = await askFleet(io, setup.rules);
		if (isHotSeat(setup)) io.clear();
	}
	await runPlain(io, await openSession(setup, placed));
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
