import * as v from 'valibot';

/** Null if the text is not JSON of that shape. */
export function parseJson<Value>(schema: v.GenericSchema<unknown, Value>, text: string): Value | null {
	const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
	return result.success ? result.output : null;
}
