import fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { homePath } from '../../source/storage/home.js';

// The library takes hold of the function as it loads, so the spy must come first.
const rename = vi.spyOn(fs, 'renameSync');
const { explainWriteFailure, moveFile, writeWhole } = await import('../../source/storage/write.js');

const refusal = (code) => () => {
	throw Object.assign(new Error(code), { code });
};

beforeEach(() => void rename.mockReset());

test.each(['EPERM', 'EACCES', 'EBUSY'])('a rename that is refused for a moment with %s is tried again', (code) => {
	rename.mockImplementationOnce(refusal(code)).mockImplementationOnce(refusal(code));
	writeWhole(homePath('saves', 'game'), 'text');
	rename.mockImplementationOnce(refusal(code));
	moveFile(homePath('saves', 'game'), homePath('games', 'game'));
	expect(rename).toHaveBeenCalledTimes(5);
	expect([fs.readdirSync(homePath('saves')), fs.readFileSync(homePath('games', 'game'), 'utf8')]).toEqual([[], 'text']);
});

test('a lasting refusal is reported, and leaves the old text and nothing else', () => {
	writeWhole(homePath('game'), 'old');
	rename.mockImplementation(refusal('EPERM'));
	expect(() => writeWhole(homePath('game'), 'new')).toThrow('EPERM');
	expect([fs.readdirSync(homePath()), fs.readFileSync(homePath('game'), 'utf8')]).toEqual([['game'], 'old']);
});

test('a replaced file keeps its permissions, and a link to it stays a link', () => {
	fs.writeFileSync(homePath('real'), 'old');
	fs.chmodSync(homePath('real'), 0o660);
	fs.symlinkSync('real', homePath('link'));
	writeWhole(homePath('link'), 'new');
	expect([fs.readFileSync(homePath('real'), 'utf8'), fs.statSync(homePath('real')).mode & 0o777]).toEqual([
		'new',
		0o660,
	]);
});

test('a full disk is explained in words, with the way out', () => {
	const error = { code: 'ENOSPC', message: 'ENOSPC: no space left on device, write' };
	expect(explainWriteFailure(error)).toBe('no space left on device. Free some space, or choose another folder.');
});
