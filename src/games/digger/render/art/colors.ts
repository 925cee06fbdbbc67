import type { Palette } from '../../../../graphics/sprite.js';

/** What every figure shares: `o` is outline, `w` white, and `s` white in shadow. */
export const INK: Palette = { o: '#170b26', w: '#ffffff', s: '#c3cbe8' };

/** The digger's lamps, once it can fire. */
export const LAMP = '#8ffcff';

/** Ramps run from shadow to highlight. */
export const GOLD = ['#8a4712', '#d8861a', '#ffc52e', '#ffe873', '#fffbd6'];
export const EMERALD = ['#05735a', '#06ad5e', '#14e070', '#52ff8f', '#c4ffcf'];
export const STEEL = ['#434a75', '#7f8bb8', '#bccaea', '#eef5ff'];
export const FLAME = ['#e0342c', '#ff8a24', '#ffd84a', '#fffbe0'];
export const PAINT = ['#b02640', '#f7523a', '#ff9350', '#ffd9a6'];
export const SACKING = ['#9a6238', '#d6a05c', '#f7d492', '#fff4cf'];
