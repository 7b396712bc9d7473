import { expect, onTestFinished, test, vi } from 'vitest';
import { BotProcess } from '../../source/agents/process/bot-process.js';

test.skipIf(process.platform === 'win32')(
	'a minute that passes in a stop does not use up the time for loading',
	async () => {
		const source = `read request; echo '{"jsonrpc":"2.0","id":1,"result":"A1"}'; read request`;
		const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
		onTestFinished(() => clock.mockRestore());
		// A stopped program sees only that its clock has jumped. This one jumps just before the first reply is judged.
		const onEvent = ({ type }) => type === 'reply' && clock.mockReturnValue(60_000);
		const bot = new BotProcess({ kind: 'exec', name: 'late', source }, { seed: 1, timeout: 5, onEvent });
		onTestFinished(() => bot.close());
		expect(await bot.call('nextTarget', [])).toBe('A1');
		expect(clock).toHaveLastReturnedWith(60_000);
	},
);
