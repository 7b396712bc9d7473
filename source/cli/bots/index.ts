// The commands for bot authors. They are a bundle of their own, so that a game doesn't wait for them to load.

export { arena } from './arena.js';
export { bench } from './bench.js';
export { check } from './check.js';
export { compare } from './compare.js';
export { newBot } from './new-bot.js';
export { reviewGames } from './review-games.js';
