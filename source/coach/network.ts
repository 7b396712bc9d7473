/** A neural network with one hidden layer. Each unit is its weights, one for each input, and then its bias. */
export type Network = {
	/** The greatest value of each input in training. Beyond those the output would be wild. */
	readonly limits: readonly number[];
	readonly hidden: readonly (readonly number[])[];
	readonly output: readonly number[];
};

export function evaluate({ limits, hidden, output }: Network, given: readonly number[]): number {
	const inputs = given.map((value, at) => Math.min(value, limits[at]));
	const activations = hidden.map((unit) => Math.max(0, weightedSum(unit, inputs)));
	return weightedSum(output, activations);
}

function weightedSum(unit: readonly number[], inputs: readonly number[]): number {
	let sum = unit[inputs.length];
	for (let at = 0; at < inputs.length; at++) sum += unit[at] * inputs[at];
	return sum;
}
