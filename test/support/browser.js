import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const browserPath = process.env.PATH.split(delimiter)
	.flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
	.find(existsSync);

/** Starts a Chromium that can reach no other machine. */
export async function openBrowser() {
	const { chromium } = await import('playwright-core');
	return chromium.launch({
		executablePath: browserPath,
		args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND'],
	});
}
