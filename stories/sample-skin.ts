/** The skin of the Skinned stories. Every game has these roles. */
import type { SkinOptions } from '../src/shell/contract/skin.js';

/** A teapot on wheels, facing right. */
const HERO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100" stroke="#241a33" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">
<path d="M22 38C-3 30-3 72 22 68" fill="none" stroke-width="7"/>
<path d="M74 50l12-22h11L80 70z" fill="#ffd45e"/>
<circle cx="48" cy="12" r="8" fill="#fff4e0"/>
<path d="M17 80C8 0 88 0 79 80z" fill="#ffd45e"/>
<path d="M27 31h42M50 45v6M66 45v6M52 62q6 6 12 0" fill="none"/>
<circle cx="31" cy="84" r="13" fill="#ff6b6b"/>
<circle cx="65" cy="84" r="13" fill="#ff6b6b"/>
</svg>`;

export const SAMPLE_SKIN: SkinOptions = {
  colours: { sky: '#3d7ea6', ground: '#7d6aa8', plants: '#8fe3c0' },
  sprites: { hero: `data:image/svg+xml,${encodeURIComponent(HERO)}` },
};
