import html from './own-bot.html?raw';
import { recipe } from './recipe.js';

/** A pilot that heads for the nearest emerald and fires when a monster is close. The overlay draws its `thought`. */
export default { title: 'Recipes/Your own bot' };

export const YourOwnBot = recipe('digger-game', html);
