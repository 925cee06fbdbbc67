import { TUNING, type Kind } from './tuning.js';

type Crowd = readonly { readonly kind: Kind }[];

export function crowdOf(kinds: readonly Kind[]): Crowd {
  return kinds.map((kind) => ({ kind }));
}

/** How hard these critters, and a newcomer if there is one, press on the player together. */
export function pressureOf(crowd: Crowd, newcomer?: Kind): number {
  const { nib, puffin, mottle, bothSpecials } = TUNING.pressure;
  let nibs = 0;
  let puffins = 0;
  let mottles = 0;
  for (let i = 0; i <= crowd.length; i++) {
    const kind = i < crowd.length ? crowd[i].kind : newcomer;
    if (kind === 'nib') nibs++;
    else if (kind === 'puffin') puffins++;
    else if (kind === 'mottle') mottles++;
  }
  const extra = puffins > 0 && mottles > 0 ? bothSpecials : 0;
  return nibs * nib + puffins * puffin + mottles * mottle + extra;
}

export function fitsUnderCap(wave: number, crowd: Crowd, newcomer?: Kind): boolean {
  const { firstCap, cap } = TUNING.pressure;
  return pressureOf(crowd, newcomer) <= (wave === 1 ? firstCap : cap);
}
