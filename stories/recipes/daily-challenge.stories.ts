import html from './daily-challenge.html?raw';
import { recipe } from './recipe.js';

/**
 * Everyone gets the same two minutes until midnight UTC. With no `src`, as here, the leaderboard is
 * this browser's own; with one, a server verifies and ranks each run.
 */
export default { title: 'Recipes/Daily challenge' };

export const DailyChallenge = recipe('auto', html);
