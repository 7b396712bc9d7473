import type { Message, Model, Sent } from '../app/model.js';
import { update } from '../app/update.js';

export type Store = {
	model(): Model;
	dispatch(message: Message): void;
	subscribe(listener: () => void): () => void;
};

/** Holds the model. Messages take effect one at a time, and listeners are told once there are none left. */
export function createStore(
	first: Model,
	run: (command: Sent) => void,
	clock: () => number = () => performance.now(),
): Store {
	let model = first;
	const queue: Message[] = [];
	const listeners = new Set<() => void>();
	return {
		model: () => model,
		dispatch(message) {
			// A command may reply at once, while the message that sent it is still at the head of the queue.
			if (queue.push(message) > 1) return;
			for (; queue.length > 0; queue.shift()) {
				const [next, commands] = update(model, queue[0], clock());
				model = next;
				for (const command of commands) run(command);
			}
			for (const listener of listeners) listener();
		},
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
	};
}
