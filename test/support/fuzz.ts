/** `npm run test:long` sets this. It gives every check its full size, where `npm test` takes a quick sample. */
export const isLong = process.env.LONG_TESTS === '1';

export const sized = (quick, full) => (isLong ? full : quick);

/** FUZZ asks for so many times the usual fuzzing, and the same number picks other seeds. */
export const fuzzSeed = Number(process.env.FUZZ ?? 1);

export const scale = fuzzSeed * sized(1, 4);

export const runs = (count) => ({ seed: fuzzSeed, numRuns: count * scale });
