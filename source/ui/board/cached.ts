/** Keeps a pure function's result for as long as its argument lives, since a view is drawn again for every key. */
export function cached<From extends object, Value>(compute: (from: From) => Value): (from: From) => Value {
	const known = new WeakMap<From, Value>();
	return (from) => known.get(from) ?? (known.set(from, compute(from)).get(from) as Value);
}
