const mostEntries = 400;

/** Keeps the results of a pure function for the texts that it has met lately. */
export function memoise<Value>(compute: (text: string) => Value): (text: string) => Value {
	let recent = new Map<string, Value>();
	let older = new Map<string, Value>();
	return (text) => {
		const value = recent.get(text) ?? older.get(text) ?? compute(text);
		if (recent.size >= mostEntries) [recent, older] = [new Map(), recent];
		recent.set(text, value);
		return value;
	};
}
