import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/command.js';
import { isLong } from '../support/fuzz.js';
import { playToEnd, smallGame, startCommand } from '../support/processes.js';

const probe = 'ip link add name a type veth peer name b && nft add table ip nat && nsenter --version';
const canMakeNetworks = spawnSync('unshare', ['--net', 'sh', '-c', probe]).status === 0;
if (!canMakeNetworks)
	console.warn('Skipped: the tests of a LAN and of two NATs need root, unshare, nsenter, ip and nft.');

/** Makes a machine with no network but its loopback. It has no name, and goes away with the test. */
async function machine() {
	const holder = spawn('unshare', ['--net', 'sh', '-c', 'ip link set lo up && echo && exec cat']);
	onTestFinished(() => holder.kill());
	await once(holder.stdout, 'data');
	const prefix = ['nsenter', `--net=/proc/${holder.pid}/ns/net`];
	return {
		pid: holder.pid,
		sh: (script) => execFileSync(prefix[0], [prefix[1], 'sh', '-ec', script], { encoding: 'utf8' }),
		start: (args, options) => startCommand(args, { ...options, prefix, env: { OFFLINE_TEST: 'namespace' } }),
	};
}

/** Joins two machines on the network 10.0.NET.0/24. The first machine is .1, and the second .2. */
function cable(net, one, other) {
	one.sh(`ip link add name net${net} type veth peer name net${net} netns ${other.pid}`);
	for (const [at, it] of [one, other].entries())
		it.sh(`ip address add 10.0.${net}.${at + 1}/24 dev net${net}; ip link set net${net} up`);
}

function homeWithRelay() {
	const home = scratch();
	writeFileSync(`${home}/settings.json`, '{"version":1,"relays":["ws://10.9.9.9:1"]}');
	return home;
}

const game = [...smallGame, '--auto-place'];

describe.skipIf(!canMakeNetworks)('in network namespaces', () => {
	test('a guest finds the host on a LAN with no internet and no route, and again after the host is killed', async () => {
		const [here, there, spare] = [await machine(), await machine(), await machine()];
		cable(9, here, spare);
		cable(1, here, there);
		const first = here.start(['host', '--lan', ...game]);
		const guest = there.start(['join', await first.code(), '--lan', '--auto-place']);
		await Promise.all([first, guest].map((it) => it.until(/Choose a row|to fire/)));
		await first.kill();
		await playToEnd(here.start(['resume'], { home: first.home }), guest);
	});

	test.runIf(isLong)('with no flag, the LAN serves while the relays are out of reach', async () => {
		const [here, there] = [await machine(), await machine()];
		cable(1, here, there);
		const host = here.start(['host', ...game], { home: homeWithRelay() });
		await host.until(/there is no network\)\. Only someone on this network can join/);
		await playToEnd(host, there.start(['join', await host.code(), '--auto-place'], { home: homeWithRelay() }));
	});

	test.runIf(isLong)('with no network, and with nobody there, it says so', async () => {
		const [alone, here, there] = [await machine(), await machine(), await machine()];
		cable(1, here, there);
		const tries = [alone.start(['host', '--lan']), here.start(['join', 'zoo zoo zoo zoo', '--lan'])];
		expect(await Promise.all(tries.map(({ exited }) => exited))).toEqual([1, 1]);
		expect(tries.map(({ stderr }) => stderr)).toEqual([
			expect.stringMatching(/This machine is on no network\. Connect/),
			expect.stringMatching(/not found on this network\. Check the code/),
		]);
	});

	test.runIf(isLong)('two players behind symmetric NATs meet at a relay', async () => {
		const internet = await machine();
		internet.sh('ip address add 10.9.9.9/32 dev lo');
		const homes = [];
		for (const net of [1, 2]) {
			const [router, home] = [await machine(), await machine()];
			cable(net, internet, router);
			// Both homes have the same private address, which the internet has no route to.
			cable(7, router, home);
			home.sh('ip route add default via 10.0.7.1');
			router.sh(`ip route add default via 10.0.${net}.1
				echo 1 > /proc/sys/net/ipv4/ip_forward
				nft 'add table ip nat; add chain ip nat out { type nat hook postrouting priority 100; }'
				nft add rule ip nat out oifname net${net} masquerade random`);
			homes.push(home);
		}
		const [url] = await internet.start(['relay', '--listen', '10.9.9.9']).until(/^ws:.*\d$/m);
		const host = homes[0].start(['host', '--relay', url, ...game]);
		await playToEnd(host, homes[1].start(['join', await host.code(), '--relay', url, '--auto-place']));
	});
});
