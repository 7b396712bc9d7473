// What the threads of `arena`, `bench` and `compare` can be asked to run.

export { runBench } from './bench.js';
export { runComparison } from './compare.js';
export { playContest } from './contest.js';
