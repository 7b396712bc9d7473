/** A quick seeded run, unless FUZZ asks for so many times as much. */
export const scale = Number(process.env.FUZZ ?? 1);

export const runs = (count) => ({ seed: scale, numRuns: count * scale });
