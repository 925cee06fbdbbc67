import type { TemplateResult } from 'lit';
import { D, E, I, M, N, P, R } from '../../../shell/ui/icons/letters.js';
import { badge, drawing, picture, word } from '../../../shell/ui/icons/pixels.js';
import type { Upgrade } from '../sim/tuning.js';

const STEEL = { a: '#d5dcee', b: '#8b93b3', c: '#ffb524' };
const HOT = { a: '#ffe98a', b: '#ff6a24', c: '#e8404a' };

const BIT = 'ccccccc ccccccc aaaabbb .abbaa. .baaab. ..abb.. ..baa.. ...a...';
const SHIELD = 'aaaabbb aaaabbb aaacbbb aacccbb aaacbbb .aaabb. ..aab.. ...a...';

export const LOGO = drawing(
  41,
  25,
  word([D, E, E, P], ['#fff', '#b8f0ff', '#62c4ee', '#2c5596']),
  picture(BIT, STEEL, 34, 2),
  word([M, I, N, E, R], ['#fff', '#ffe98a', '#ffb524', '#a63d1e'], 0, 13),
);

export const ICONS: Record<Upgrade, TemplateResult> = {
  drill: badge(BIT, STEEL),
  fuel: badge('...c... ...c... ..ccc.. .ccccc. ccccccc caccccc caacccc .ccccc.', STEEL),
  hull: badge(SHIELD, { a: '#7cf0b4', b: '#2fae7c', c: '#fff' }),
  cargo: badge('...cc.. .ccccc. aaaaaaa bbbbbbb bbbbbbb .bbbbb. .a...a.', STEEL),
  heatedDrill: badge(BIT, HOT),
  heatShield: badge(SHIELD, HOT),
};
