/** A network of source/coach/network.ts while it is being fitted, by Adam. It takes inputs that are standardised. */
export class Learner {
	#steps = 0;

	constructor(inputs, units, random) {
		Object.assign(this, { inputs, units, output: units * (inputs + 1) });
		const length = this.output + units + 1;
		const spreadAt = (at) => (at < this.output ? 2 / Math.sqrt(inputs) : 0.2);
		this.weights = Float64Array.from({ length }, (_, at) => (random.fraction() - 0.5) * spreadAt(at));
		[this.gradient, this.mean, this.meanSquare] = [0, 1, 2].map(() => new Float64Array(length));
	}

	/** The output for the inputs that start at `from`. It leaves the activations for `blame`. */
	forward(table, from, activations) {
		const { inputs, units, weights, output } = this;
		let result = weights[output + units];
		for (let unit = 0, first = 0; unit < units; unit++, first += inputs + 1) {
			let sum = weights[first + inputs];
			for (let at = 0; at < inputs; at++) sum += weights[first + at] * table[from + at];
			activations[unit] = Math.max(0, sum);
			result += activations[unit] * weights[output + unit];
		}
		return result;
	}

	/** Notes that the output should have been higher by this much. */
	blame(table, from, activations, error) {
		const { inputs, units, weights, output, gradient } = this;
		gradient[output + units] += error;
		for (let unit = 0, first = 0; unit < units; unit++, first += inputs + 1) {
			if (activations[unit] === 0) continue;
			const share = error * weights[output + unit];
			gradient[output + unit] += error * activations[unit];
			gradient[first + inputs] += share;
			for (let at = 0; at < inputs; at++) gradient[first + at] += share * table[from + at];
		}
	}

	step(rate, decay) {
		const { weights, gradient, mean, meanSquare } = this;
		const warmedUp = rate * Math.min(1, ++this.#steps / 300);
		for (let at = 0; at < weights.length; at++) {
			mean[at] += 0.1 * (gradient[at] - mean[at]);
			meanSquare[at] += 0.003 * (gradient[at] ** 2 - meanSquare[at]);
			weights[at] += warmedUp * (mean[at] / (Math.sqrt(meanSquare[at]) + 1e-8) - decay * weights[at]);
		}
		gradient.fill(0);
	}

	/** The network for inputs as they come, with its output multiplied by `scale`. */
	network({ means, spreads, limits }, scale = 1) {
		const rounded = (values) => values.map((value) => Number(value.toPrecision(4)));
		const hidden = Array.from({ length: this.units }, (_, unit) => {
			const own = this.weights.subarray(unit * (this.inputs + 1), (unit + 1) * (this.inputs + 1));
			const slopes = rounded([...own.subarray(0, -1)].map((weight, at) => weight / spreads[at]));
			return [...slopes, ...rounded([slopes.reduce((bias, slope, at) => bias - slope * means[at], own.at(-1))])];
		});
		const output = rounded([...this.weights.subarray(this.output)].map((weight) => weight * scale));
		return { limits: rounded([...limits.subarray(0, this.inputs)]), hidden, output };
	}
}
