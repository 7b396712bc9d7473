import { onTestFinished, vi } from 'vitest';
import { cellsOf } from '../../source/engine/ship.js';
import { dailyFleet, openDaily } from '../../source/session/daily.js';
import { inProcess } from '../../source/worker/client.js';

/** Sets the clock to a UTC time, and the machine's time zone. */
export function setClock(time, zone = 'UTC') {
	vi.stubEnv('TZ', zone);
	vi.setSystemTime(new Date(`${time}Z`));
	onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
}

export const shipCells = (date) => dailyFleet(date).flatMap(cellsOf);

/** Opens a day, hits the next so many of its ships' cells, and leaves. */
export async function playDaily(date, shots = Infinity) {
	const session = await openDaily(inProcess, date);
	const fired = session.snapshot().view.log.length;
	for (const cell of shipCells(session.setup.daily.date).slice(fired, fired + shots))
		session.submit({ type: 'shoot', target: 1, cell });
	await session.close();
	return session;
}
