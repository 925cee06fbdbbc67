import html from './daily-challenge.html?raw';
import { recipe } from './recipe.js';

/**
 * Everyone gets the same seed until midnight UTC, and a form on the game-over card takes a name.
 * This leaderboard lives in the page's memory.
 */
export default { title: 'Recipes/Daily challenge' };

export const DailyChallenge = recipe('qbert-game', html);
