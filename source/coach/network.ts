/** A neural network with one hidden layer. Each unit is its weights, one for each input, and then its bias. */
export type Network = { readonly hidden: readonly (readonly number[])[]; readonly output: readonly number[] };

export function evaluate({ hidden, output }: Network, inputs: readonly number[]): number {
	const activations = hidden.map((unit) => Math.max(0, weightedSum(unit, inputs)));
	return weightedSum(output, activations);
}

function weightedSum(unit: readonly number[], inputs: readonly number[]): number {
	let sum = unit[inputs.length];
	for (let at = 0; at < inputs.length; at++) sum += unit[at] * inputs[at];
	return sum;
}
