import html from './kiosk.html?raw';
import { recipe } from './recipe.js';

/** A touch screen left to itself: it plays its demo until someone presses, and resets when they leave. */
export default { title: 'Recipes/Kiosk' };

export const Kiosk = recipe('just-dig', html);
