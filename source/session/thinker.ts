import type Tinypool from 'tinypool';
import type * as thoughts from './thoughts.js';

type Thoughts = typeof thoughts;

let hasScreen = false;
let thread: Promise<Tinypool> | null = null;

/** From now on thinking is done on a second thread, which starts when it is first needed. */
export function thinkInBackground(): void {
	hasScreen = true;
}

export async function think<Name extends keyof Thoughts>(
	name: Name,
	question: Parameters<Thoughts[Name]>[0],
): Promise<ReturnType<Thoughts[Name]>> {
	if (!hasScreen) return ((await import('./thoughts.js'))[name] as (asked: unknown) => never)(question);
	thread ??= import('tinypool').then(
		({ default: Pool }) =>
			new Pool({ filename: new URL('./thoughts.js', import.meta.url).href, minThreads: 1, maxThreads: 1 }),
	);
	return (await thread).run(question, { name });
}
