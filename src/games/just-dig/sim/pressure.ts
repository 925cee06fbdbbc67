import { TUNING, type Kind } from './tuning.js';

/** How hard these critters press on the player together. */
export function pressureOf(kinds: readonly Kind[]): number {
  const extra =
    kinds.includes('puffin') && kinds.includes('mottle') ? TUNING.pressure.bothSpecials : 0;
  return kinds.reduce<number>((sum, kind) => sum + TUNING.pressure[kind], extra);
}

export function fitsUnderCap(kinds: readonly Kind[], wave: number): boolean {
  return pressureOf(kinds) <= (wave === 1 ? TUNING.pressure.firstCap : TUNING.pressure.cap);
}
