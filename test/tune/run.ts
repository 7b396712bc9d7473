import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { fitAdmiral } from './admiral/fit.js';
import { fitCoach } from './coach/fit.js';

export { practise } from './admiral/practice.js';
export { playLessons } from './coach/lessons.js';

if (isMainThread) {
	const [subject, ...names] = process.argv.slice(2);
	const fit = { admiral: fitAdmiral, coach: fitCoach }[subject];
	if (!fit) throw new Error('Say what to fit: npm run tune -- admiral, or npm run tune -- coach.');
	const pool = new Tinypool({ filename: import.meta.url });
	await fit(pool, names);
	await pool.destroy();
}
