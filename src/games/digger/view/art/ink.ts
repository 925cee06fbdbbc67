import type { Palette } from '../../../../graphics/sprite.js';

/** What every figure shares: `o` is outline, `w` white, and `s` white in shadow. */
export const INK: Palette = { o: '#170b26', w: '#ffffff', s: '#c3cbe8' };

/** Ramps run from shadow to highlight. */
export const GOLD = ['#8a4712', '#d8861a', '#ffc52e', '#ffe873', '#fffbd6'];
export const EMERALD = ['#06705c', '#0cab72', '#22e08a', '#7dffb4', '#d6ffe4'];
export const STEEL = ['#3b4166', '#6f7aa3', '#aebbd9', '#eef5ff'];
export const FLAME = ['#e0342c', '#ff8a24', '#ffd84a', '#fffbe0'];
export const PAINT = ['#8c1d3f', '#d93438', '#ff6242', '#ffab7a'];
export const SACKING = ['#9a6238', '#d6a05c', '#f7d492', '#fff4cf'];
