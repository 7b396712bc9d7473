import { scrolled } from '../layout/scroll.js';
import { spaceOf, viewportOf } from '../layout/viewport.js';
import { warning } from '../text/notice.js';
import { type Command, type CommandReply, command, read } from './core/commands.js';
import { isOfUnknownLayout } from './core/keyboard-layouts.js';
import { runKey } from './core/keymap.js';
import { isQuit } from './core/keys.js';
import { defer, type Effect, type Next, partsOf } from './core/screen.js';
import { contextOf, type Layer, layerOf, type Message, type Model, type Sent, topOf } from './model.js';
import { logicOf, type Screen, screenFor } from './screens.js';

/** The model on its way to the next one, with the commands that have come up so far. */
type Draft = Model & { readonly commands: readonly Sent[] };

const layoutWarning = warning('Letter keys need a Latin or Russian keyboard layout. Arrows and Enter work.');

/** The app's one transition. `now` is the time of the message in milliseconds, on a clock that never goes back. */
export function update(model: Model, message: Message, now: number = model.now): [Model, readonly Sent[]] {
	const draft = receive({ ...model, now, commands: [] }, message);
	// An input has only joined the queue so far, which changes nothing that a screen needs.
	const { commands, ...next } = takeTypedAhead(draft.typedAhead.at(-1) === message ? draft : settle(draft));
	return [next, commands];
}

function receive(draft: Draft, message: Message): Draft {
	switch (message.type) {
		case 'resize':
			return { ...draft, viewport: viewportOf(message.columns, message.rows) };
		case 'stale': {
			const stack = draft.stack.map((it) => ({
				...it,
				asked: it.asked.filter(({ command }) => command.kind !== 'read'),
			}));
			return draft.settingsFault
				? send({ ...draft, stack }, topOf(draft).id, read('readSettings'))
				: { ...draft, stack };
		}
		case 'arrival':
			return takeArrival(draft, message);
		case 'reply':
			return takeReply(answered(draft, message.command), message.command, message.value);
		case 'failure':
			return { ...answered(draft, message.command), notice: warning(message.text) };
		default:
			// A window that is too small cannot show what a key would do, so only `q` works there.
			if (draft.viewport.isTooSmall) return isQuit(message) ? perform(draft, 0, command('quit')) : draft;
			// A row's number would mean something else on the screen that a reply may be about to open.
			if (draft.pendingReplies > 0 && message.type === 'row') return draft;
			return { ...draft, typedAhead: [...draft.typedAhead, message] };
	}
}

/** Gives the inputs to the top screen in order, until it defers one or a reply is pending. */
function takeTypedAhead(start: Draft): Draft {
	let draft = start;
	while (!draft.hasQuit && draft.pendingReplies === 0 && draft.typedAhead.length > 0) {
		const [input, ...typedAhead] = draft.typedAhead;
		const { id, screen, scroll } = topOf(draft);
		const [logic, context] = [logicOf(screen), contextOf({ ...draft, typedAhead })];
		const next =
			logic.update?.(screen, input, context) ??
			('key' in input ? runKey(logic.keymap(screen, context), screen, input.key) : undefined);
		if (partsOf(next).includes(defer)) return settle(draft);
		const isForeign = input.type === 'key' && isOfUnknownLayout(input.key) && !logic.takesText?.(screen);
		draft = { ...draft, typedAhead, notice: isForeign ? layoutWarning : input.type === 'drag' ? draft.notice : null };
		// The board must not scroll after a click, or a second click would land on another cell.
		if (input.type === 'click') draft = changeLayer(draft, id, { scroll: { ...scroll, focus: input.cell } });
		draft = settle(apply(draft, id, next ?? screen));
	}
	return draft;
}

function answered(draft: Draft, sent: Sent): Draft {
	const asked = layerAt(draft, sent.id)?.asked.map((it) => (it.command === sent ? { ...it, isAnswered: true } : it));
	return changeLayer({ ...draft, pendingReplies: draft.pendingReplies - Number(sent.kind !== 'task') }, sent.id, {
		asked,
	});
}

function takeReply(draft: Draft, sent: Sent, value: unknown): Draft {
	const reply = { ...sent, value } as CommandReply;
	if (reply.type === 'readSettings')
		return {
			...draft,
			settings: reply.value.fault ? draft.settings : reply.value.settings,
			settingsFault: reply.value.fault,
		};
	const layer = layerAt(draft, sent.id);
	// A task may end after its screen has gone, or has given its place to another.
	if (!layer || (sent.kind === 'task' && !layer.asked.some(({ command }) => command === sent))) return draft;
	return apply(draft, layer.id, logicOf(layer.screen).update?.(layer.screen, reply, contextOf(draft)) ?? layer.screen);
}

function takeArrival(draft: Draft, { id, arrival, isNew }: Extract<Message, { type: 'arrival' }>): Draft {
	const layer = layerAt(draft, id);
	if (!layer && !isNew) return draft;
	const next = screenFor(arrival, isNew ? undefined : layer?.screen, contextOf(draft));
	const [screen] = partsOf(next);
	if (!isNew && screen.type === layer?.screen.type) return apply(draft, id, next);
	const below = layer ? draft.stack.slice(0, draft.stack.indexOf(layer)) : draft.stack;
	const kept = arrival.type === 'battle' ? below.filter((it) => !logicOf(it.screen).isPreamble) : below;
	// The pointer was aimed at the screen that has gone.
	const typedAhead = draft.typedAhead.filter(({ type }) => type !== 'click' && type !== 'drag');
	return apply({ ...draft, stack: [...kept, layerOf(id, screen, true)], notice: null, typedAhead }, id, next);
}

function apply(draft: Draft, id: number, next: Next<Screen>): Draft {
	const [screen, ...effects] = partsOf(next);
	return effects.reduce((it, effect) => (effect ? perform(it, id, effect) : it), changeLayer(draft, id, { screen }));
}

function perform(draft: Draft, id: number, effect: Effect): Draft {
	const { stack, nextId } = draft;
	const place = stack.findIndex((layer) => layer.id === id);
	switch (effect.type) {
		case 'push':
			return { ...draft, stack: [...stack, layerOf(nextId, effect.screen)], nextId: nextId + 1 };
		case 'replace':
			return changeLayer(draft, id, layerOf(id, effect.screen, stack[place].hasHolding));
		case 'pop': {
			const popped = { ...draft, stack: stack.slice(0, place) };
			return stack[place].hasHolding ? send(popped, id, command('close')) : popped;
		}
		case 'interrupt':
			return { ...draft, stack: stack.slice(0, place + 1), typedAhead: draft.typedAhead.filter(isQuit) };
		case 'notify':
			return { ...draft, notice: effect.notice };
		case 'defer':
			return draft;
		case 'quit':
			return send({ ...draft, hasQuit: true }, id, effect);
		case 'open':
			return send({ ...draft, nextId: nextId + 1 }, nextId, effect);
		case 'changeSettings':
			// A change takes effect at once, whether or not the disk keeps it.
			return send({ ...draft, settings: { ...draft.settings, ...effect.input } }, id, effect);
		default:
			return send(draft, id, effect);
	}
}

/** Scrolls the top screen's board to its focus, and sends whatever that screen, or a game under its help, now needs. */
function settle(draft: Draft): Draft {
	const top = topOf(draft);
	const { scrolling, captions } = logicOf(top.screen);
	const context = contextOf(draft);
	const board = scrolling?.(top.screen, spaceOf(context, captions(top.screen, context).notice));
	const next =
		board && !draft.viewport.isTooSmall ? changeLayer(draft, top.id, { scroll: scrolled(top.scroll, board) }) : draft;
	return draft.stack.filter((layer) => layer === top || layer.hasHolding).reduce(sendNeeds, next);
}

/** A need has one command under way at most, so that a held key leaves no queue of stale work. */
function sendNeeds(start: Draft, { id, screen, asked }: Layer): Draft {
	const needs =
		logicOf(screen)
			.needs?.(screen, contextOf(start))
			.filter((it) => !!it) ?? [];
	const kept = asked.filter((it) => !it.isAnswered || needs.some((need) => isSame(need, it.command)));
	const fresh = needs.filter((need) => !kept.some((it) => it.command.type === need.type));
	const draft = fresh.reduce((it, need) => send(it, id, need), start);
	const added = draft.commands.slice(start.commands.length).map((sent) => ({ command: sent, isAnswered: false }));
	return changeLayer(draft, id, { asked: [...kept, ...added] });
}

function isSame(one: Command, other: Command): boolean {
	const [mine, theirs] = [one, other].map(({ input }) => (input instanceof Object ? Object.values(input) : [input]));
	return one.type === other.type && mine.length === theirs.length && mine.every((part, at) => part === theirs[at]);
}

function send(draft: Draft, id: number, sent: Command): Draft {
	return {
		...draft,
		pendingReplies: draft.pendingReplies + Number(sent.kind !== 'task'),
		commands: [...draft.commands, { ...sent, id }],
	};
}

function layerAt({ stack }: Draft, id: number): Layer | undefined {
	return stack.find((layer) => layer.id === id);
}

function changeLayer(draft: Draft, id: number, changes: Partial<Layer>): Draft {
	return { ...draft, stack: draft.stack.map((layer) => (layer.id === id ? { ...layer, ...changes } : layer)) };
}
