import { dailyMode } from './daily.js';
import type { Mode } from './mode.js';
import { networkMode } from './network.js';
import { ordinaryMode } from './ordinary.js';
import type { Lineup } from './setup.js';

export function modeOf({ daily, seats }: Lineup): Mode {
	if (daily) return dailyMode(daily);
	return seats.includes('remote') ? networkMode : ordinaryMode;
}
