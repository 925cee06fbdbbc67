/**
 * One feature for each of the oldest browsers that work: Chrome 111, Firefox 121 and Safari 17.
 * `:state()` is newer, so nothing that play needs may depend on it.
 */
const NEEDED = [
  'color: color-mix(in srgb, red, red)',
  'selector(:has(a))',
  'contain-intrinsic-inline-size: 1px',
];

export const TOO_OLD = 'This game needs a newer browser.';

/** False in an older browser, and in a DOM emulator such as jsdom, which has no layout or canvas. */
export function canShowGames(): boolean {
  const canDraw = 'CanvasRenderingContext2D' in globalThis && 'ElementInternals' in globalThis;
  return canDraw && NEEDED.every((feature) => globalThis.CSS?.supports?.(feature));
}
