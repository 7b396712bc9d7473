// The script of a tournament's page. It replays a game with the engine, and the address says which moment is shown.

import { type Game, spectatorView } from '../engine/game.js';
import { entriesOf } from '../engine/log.js';
import { namesIn, replayWatched } from '../engine/record.js';
import { forScreen } from '../engine/rules.js';
import { reportOfVolley, sentenceOf } from '../text/narration.js';
import { endingSentences } from '../text/result.js';
import { boardsOf } from './boards.js';
import { type PackedMatch, unpackGame } from './packed-game.js';

/** `positions` has the game before each action, and after the last. It is empty if the game can't be replayed. */
type Showing = {
	readonly match: number;
	readonly number: number;
	readonly names: readonly string[];
	readonly positions: readonly Game[];
};

const millisecondsPerStep = 350;

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const dialog = byId<HTMLDialogElement>('viewer');
const slider = byId<HTMLInputElement>('step');

let showing: Showing = { match: 0, number: 0, names: [], positions: [] };
let timer: number | undefined;

const addressOf = (match: number, game: number): string => `#match${match}-game${game}`;

/** A match gets its links only when it is opened, since a whole tournament's would double the time to load. */
function listGames(list: HTMLElement): void {
	const links = [...(list.dataset.outcomes ?? '')].map((letter, game) =>
		Object.assign(document.createElement('a'), {
			href: `#${list.id}-game${game + 1}`,
			textContent: game + 1,
			className: letter === letter.toUpperCase() ? letter : `${letter.toUpperCase()} out`,
		}),
	);
	list.replaceChildren(...links);
}

async function matchNumbered(match: number): Promise<PackedMatch | null> {
	const text = document.getElementById(`games${match}`)?.textContent;
	if (!text) return null;
	const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
	return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

async function followAddress(): Promise<void> {
	const { hash } = location;
	const [, match = 0, number = 0, step = 0] = (/^#match(\d+)-game(\d+)(?:-step(\d+))?$/.exec(hash) ?? []).map((it) =>
		Number(it ?? 0),
	);
	pause();
	if (match === 0) return dialog.close();
	const packed = await matchNumbered(match);
	// The reader may have gone elsewhere while the match was unpacked.
	if (location.hash !== hash) return;
	const { file, game } = packed?.games[number - 1] ?? {};
	const record = packed && game && unpackGame(forScreen(packed.rules), game);
	const positions: Game[] = [];
	const last = record && replayWatched(record, (position) => positions.push(position));
	showing = {
		match,
		number,
		names: record ? namesIn(record) : [],
		positions: last?.ok ? [...positions, last.value] : [],
	};

	byId('title').textContent = `Game ${number}${record?.names ? `: ${record.names.join(' v ')}` : ''}`;
	byId('story').textContent =
		last && !last.ok ? last.message : file ? 'Its record could not be read.' : 'This page holds no such game.';
	Object.assign(byId('record'), { href: file ?? '', textContent: file ?? '' });
	byId<HTMLButtonElement>('previous-game').disabled = !packed?.games[number - 2];
	byId<HTMLButtonElement>('next-game').disabled = !packed?.games[number];
	byId('replay').hidden = byId('help').hidden = !last?.ok;
	slider.max = String(positions.length);
	if (!dialog.open) dialog.showModal();
	show(step);
}

function show(wanted: number): void {
	const { match, number, names, positions } = showing;
	if (positions.length === 0) return;
	const step = Math.max(0, Math.min(positions.length - 1, wanted));
	const view = spectatorView(positions[step], 0);
	const before = positions[Math.max(0, step - 1)];
	const events = entriesOf(view.log, before.seats[0].log.length);
	const audience = { names, you: null };
	const story = [
		step === 0
			? 'The fleets are placed.'
			: `Turn ${before.progress.round}. ${sentenceOf(reportOfVolley(view, audience, events))}`,
		// Only the last sentence is kept, since the line above has already reported any resignation.
		...(view.outcome ? endingSentences(view, audience, []).slice(-1) : []),
	].join(' ');
	byId('boards').replaceChildren(...boardsOf(view, names, events));
	byId('story').textContent = story;
	byId<HTMLAnchorElement>('link').href = `${addressOf(match, number)}-step${step}`;
	slider.value = String(step);
	slider.setAttribute('aria-valuetext', story);
	if (step === positions.length - 1) pause();
}

function pause(): void {
	clearInterval(timer);
	timer = undefined;
	byId('play').textContent = 'Play';
}

function playOrPause(): void {
	if (timer !== undefined) return void pause();
	if (slider.value === slider.max) show(0);
	timer = window.setInterval(() => show(slider.valueAsNumber + 1), millisecondsPerStep);
	byId('play').textContent = 'Pause';
}

function goTo(step: number): void {
	pause();
	show(step);
}

function changeGame(by: number, button: string): void {
	if (!byId<HTMLButtonElement>(button).disabled) location.replace(addressOf(showing.match, showing.number + by));
}

/** Each control has a button with its id, a key, or both. */
const controls: readonly { readonly id?: string; readonly key: string; readonly act: () => void }[] = [
	{ id: 'back', key: 'ArrowLeft', act: () => goTo(slider.valueAsNumber - 1) },
	{ id: 'forward', key: 'ArrowRight', act: () => goTo(slider.valueAsNumber + 1) },
	{ key: 'Home', act: () => goTo(0) },
	{ key: 'End', act: () => goTo(Infinity) },
	{ id: 'play', key: ' ', act: playOrPause },
	{ id: 'previous-game', key: 'PageUp', act: () => changeGame(-1, 'previous-game') },
	{ id: 'next-game', key: 'PageDown', act: () => changeGame(1, 'next-game') },
	{ id: 'close', key: 'Escape', act: () => dialog.close() },
];

for (const { id, act } of controls) if (id) byId(id).addEventListener('click', act);
// A button that was clicked gives the focus back, or Space would press it again. A key's click has no count.
dialog.addEventListener(
	'click',
	({ detail, target }) => detail > 0 && target instanceof HTMLButtonElement && slider.focus(),
);
slider.addEventListener('input', () => goTo(slider.valueAsNumber));
document.addEventListener('keydown', (event) => {
	const control = controls.find(({ key }) => key === event.key);
	// Space presses a button that has the focus, and Alt with an arrow belongs to the browser.
	const isTaken =
		event.altKey || event.ctrlKey || event.metaKey || (event.key === ' ' && event.target instanceof HTMLButtonElement);
	if (!dialog.open || !control || isTaken) return;
	event.preventDefault();
	control.act();
});
dialog.addEventListener('close', () => {
	pause();
	// A link to the same game must work again, so the address moves on to its match.
	if (!dialog.open && location.hash.includes('-game')) location.replace(`#match${showing.match}`);
});
for (const list of document.querySelectorAll<HTMLElement>('.games')) {
	const section = list.parentElement as HTMLDetailsElement;
	if (section.open) listGames(list);
	else section.addEventListener('toggle', () => listGames(list), { once: true });
}
window.addEventListener('hashchange', followAddress);
void followAddress();
