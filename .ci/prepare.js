// npm runs `prepare` for a global install from git without installing the build tools.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const { npm_config_global: isGlobal, npm_config_install_links: copies, _PACOTE_NO_PREPARE_: gitUrl } = process.env;

if (!existsSync('node_modules/esbuild')) {
	// Before version 12, npm would report success, and leave a link to a clone that it then deletes.
	if (gitUrl && isGlobal === 'true' && copies !== 'true') {
		console.error('To install globally from git, add --install-links to the command.');
		process.exit(1);
	}
	execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
