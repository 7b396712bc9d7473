import { dailyMode } from './daily.js';
import { missionMode } from './mission.js';
import type { Mode } from './mode.js';
import { networkMode } from './network.js';
import { ordinaryMode } from './ordinary.js';
import type { Lineup } from './setup.js';

export function modeOf({ daily, mission, seats }: Lineup): Mode {
	if (daily) return dailyMode(daily);
	if (mission) return missionMode(mission);
	return seats.includes('remote') ? networkMode : ordinaryMode;
}
