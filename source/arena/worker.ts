// What the threads of `arena` and `bench` can be asked to run.
export { playMatch } from './match.js';
export { practise } from './target-practice.js';
