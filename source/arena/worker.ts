// What the threads of `arena` and `bench` can be asked to run.

export { runBench } from './bench.js';
export { playPairing } from './pairing.js';
