/** Makes text from a user, a file or a bot safe to print: one line, no terminal escapes, of bounded length. */
export function printable(text: string, most = 200): string {
	const characters = [...text.slice(0, most * 2 + 2).replaceAll(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ')];
	return characters.length > most ? `${characters.slice(0, most - 3).join('')}...` : characters.join('');
}

/** Quotes text for an error message. */
export function quoted(text: string): string {
	return `"${printable(text, 40)}"`;
}

/** Evens out what differs between people and keyboards: case, outer spaces, wide characters and kinds of dash. */
export function normalised(text: string): string {
	return text
		.normalize('NFKC')
		.replaceAll(/\p{Cf}/gu, '')
		.replaceAll(/[\p{Pd}−]/gu, '-')
		.replaceAll(/\s+/g, ' ')
		.trim()
		.toLowerCase();
}

/** The first letter that is of another alphabet than the Latin one. */
export function foreignLetterIn(text: string): string | undefined {
	return /(?!\p{sc=Latin})\p{L}/u.exec(text)?.[0];
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `3 ships`, `1 ship`. */
export function counted(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A share as a percentage. It shows 0% and 100% only for 0 and 1, allowing for floating-point error. */
export function percent(share: number, decimals = 0): string {
	return chanceText(Math.abs(share - Math.round(share)) < 1e-12 ? Math.round(share) : share, decimals);
}

/** Tells equal names apart by number, and never makes a name that is already taken. */
export function numberedNamesakes(names: readonly string[]): string[] {
	const taken = new Set(names);
	return names.map((name) => {
		if (names.indexOf(name) === names.lastIndexOf(name)) return name;
		let number = 1;
		while (taken.has(`${name} ${number}`)) number++;
		taken.add(`${name} ${number}`);
		return `${name} ${number}`;
	});
}

/** A chance as a percentage. One that would round to 0 or 100 is written `<1%` or `>99%`. */
export function chanceText(chance: number, decimals = 0): string {
	return `${chanceFigure(chance, decimals)}%`;
}

/** `chanceText` without the percent sign. */
export function chanceFigure(chance: number, decimals = 0): string {
	const figure = (chance * 100).toFixed(decimals);
	const step = 10 ** -decimals;
	if (chance > 0 && Number(figure) === 0) return `<${step.toFixed(decimals)}`;
	return chance < 1 && Number(figure) === 100 ? `>${(100 - step).toFixed(decimals)}` : figure;
}
