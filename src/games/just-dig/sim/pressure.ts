import { TUNING, type Kind } from './tuning.js';

type Crowd = readonly { readonly kind: Kind }[];

export function crowdOf(kinds: readonly Kind[]): Crowd {
  return kinds.map((kind) => ({ kind }));
}

/** How hard these critters, and a newcomer if there is one, press on the player together. */
export function pressureOf(crowd: Crowd, newcomer?: Kind): number {
  const { nib, puffin, mottle, bothSpecials } = TUNING.pressure;
  const count = (kind: Kind): number => {
    let found = newcomer === kind ? 1 : 0;
    for (const each of crowd) if (each.kind === kind) found++;
    return found;
  };
  const puffins = count('puffin');
  const mottles = count('mottle');
  const extra = puffins > 0 && mottles > 0 ? bothSpecials : 0;
  return count('nib') * nib + puffins * puffin + mottles * mottle + extra;
}

export function fitsUnderCap(wave: number, crowd: Crowd, newcomer?: Kind): boolean {
  const { firstCap, cap } = TUNING.pressure;
  return pressureOf(crowd, newcomer) <= (wave === 1 ? firstCap : cap);
}
