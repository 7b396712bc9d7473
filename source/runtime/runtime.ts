import { firstOpened, type Model, type Sent, topOf } from '../app/model.js';
import { InputError } from '../engine/result.js';
import { dateOf, momentAt } from '../storage/dates.js';
import { homePath, writtenAt } from '../storage/home.js';
import { mattersAtExit, unsavedSessions } from './farewell.js';
import { Holding } from './holding.js';
import type { Opened } from './open.js';
import { type Surroundings, services } from './services.js';
import { createStore, type Store } from './store.js';

type Options = Pick<Surroundings, 'runTask' | 'write' | 'quit'> & {
	/** It is given any error that is not the player's. */
	fail(error: unknown): void;
	/** Tests bring a clock of their own, and may take over commands. */
	readonly clock?: () => number;
	readonly services?: Partial<typeof services>;
};

export type Runtime = Store & {
	/** Gives the games that have a result to share or still to save, and then the latest game. */
	games(): readonly Opened[];
	close(): Promise<unknown>;
	/** Does only what a signal must wait for. */
	flush(): Promise<unknown>;
};

/** Runs the app: it holds the model, carries out the commands, and sends their replies back as messages. */
export function startRuntime(first: Model, opened: Opened | null, options: Options): Runtime {
	const { runTask, write, quit, fail } = options;
	const handlers = { ...services, ...options.services };
	const store = createStore(first, run, options.clock);
	const holdings = new Map<number, Holding>();
	let games: Opened[] = [];
	let stamp = stampOfFiles();

	function show(id: number, next: Opened): void {
		const holding: Holding =
			holdings.get(id) ??
			new Holding(next, {
				runTask,
				write,
				fail,
				announce(arrival, isNew) {
					if (isNew && (arrival.type === 'battle' || arrival.type === 'lobby'))
						games = [...games.filter(mattersAtExit), holding.opened];
					store.dispatch({ type: 'arrival', id, arrival, isNew });
				},
			});
		holdings.set(id, holding);
		holding.show(next);
	}

	function run(command: Sent): void {
		const { type, input, id } = command;
		function reply(value: unknown): void {
			if (type === 'close') {
				holdings.delete(id);
				store.dispatch({ type: 'stale' });
			}
			store.dispatch({ type: 'reply', command, value });
		}
		function refuse(error: unknown): void {
			if (error instanceof InputError) store.dispatch({ type: 'failure', command, text: error.message });
			else fail(error);
		}
		const holding = holdings.get(id) as Holding;
		try {
			const value = handlers[type](input as never, { runTask, write, quit, holding, show: (next) => show(id, next) });
			if (value instanceof Promise) value.then(reply, refuse).catch(fail);
			else reply(value);
		} catch (error) {
			refuse(error);
		}
	}

	if (opened) show(firstOpened, opened);
	else store.dispatch({ type: 'stale' });
	return {
		...store,
		games: () => games,
		close: () => Promise.all([...holdings.values(), ...unsavedSessions(games)].map((it) => it.close())),
		flush: () => Promise.all([...holdings.values(), ...unsavedSessions(games)].map((it) => it.flush())),
		/** Nothing watches the files while the player is away. They are looked at whenever the player does something. */
		dispatch(message) {
			store.dispatch(message);
			if (!showsFiles(store.model())) return;
			const before = stamp;
			stamp = stampOfFiles();
			if (stamp !== before) store.dispatch({ type: 'stale' });
		},
	};
}

function showsFiles(model: Model): boolean {
	return model.settingsFault !== null || topOf(model).asked.some(({ command }) => command.kind === 'read');
}

/** It changes with the date, and whenever any window saves, finishes or removes something. */
function stampOfFiles(): string {
	const times = ['saves', 'network', 'games', 'habits', 'settings.json', 'puzzles.json'].map((name) =>
		writtenAt(homePath(name)),
	);
	return [dateOf(momentAt()), ...times].join();
}
