import html from './not-found.html?raw';
import { recipe } from './recipe.js';

/** Something to do on a missing page. The game stays still until the visitor starts it, and stores nothing. */
export default { title: 'Recipes/404 page' };

export const NotFound = recipe('digger-game', html);
