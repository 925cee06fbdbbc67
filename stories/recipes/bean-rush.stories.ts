import html from './bean-rush.html?raw';
import { recipe } from './recipe.js';

/** A minute's game for an invented coffee brand: a skin, a logo, a line in the HUD, and a coupon. */
export default { title: 'Recipes/Your own brand' };

export const YourOwnBrand = recipe('digger-game', html);
