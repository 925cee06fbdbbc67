import { html, svg, type TemplateResult } from 'lit';

/** A line icon on a 24-unit grid, in the text's colour. `solid` is a second path, filled. */
export function glyph(lines: string, solid = ''): TemplateResult {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${lines} />
    <path d=${solid} fill="currentColor" />
  </svg>`;
}

/** A small picture on a 24-unit grid: filled paths, back to front. */
export function badge(
  ...layers: readonly (readonly [fill: string, path: string])[]
): TemplateResult {
  return html`<svg class="badge" viewBox="0 0 24 24" aria-hidden="true">
    ${layers.map(([fill, path]) => svg`<path fill=${fill} d=${path} />`)}
  </svg>`;
}

const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';

export const GLYPHS = {
  play: glyph('', 'M8 5v14l11-7z'),
  pause: glyph('', 'M7 6h2.5v12H7zM14.5 6H17v12h-2.5z'),
  sound: glyph('M15 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11', SPEAKER),
  muted: glyph('M16 9.5l5 5M21 9.5l-5 5', SPEAKER),
  robot: glyph(
    'M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 12.5v2M15 12.5v2',
  ),
  eye: glyph('M2 12c5-9 15-9 20 0-5 9-15 9-20 0z', 'M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4'),
  help: glyph('M8.5 8.5c0-5 7.5-5 7.5-.5 0 3-4 3-4 6.5M12 19v.1'),
  enlarge: glyph('M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5'),
  shrink: glyph('M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5'),
  arrow: glyph('M12 19V5M6 11l6-6 6 6'),
  back: glyph('M7 6v12', 'M17 7v10l-6-5z'),
  forward: glyph('M17 6v12', 'M7 7v10l6-5z'),
  again: glyph('M5 13a7 7 0 1 0 2.5-6L5 9M5 4.5V9h4.5'),
  close: glyph('M6 6l12 12M18 6L6 18'),
  share: glyph('M12 15V4M8 8l4-4 4 4M5 13v6h14v-6'),
  flag: glyph('M6 20V4', 'M6 5h12l-3 4 3 4H6z'),
  wedge: glyph('', 'M12 7l6 9H6z'),
};

export const HEART = badge(
  ['#ff4d6d', 'M12 21C-4 11 4-1 12 7c8-8 16 4 0 14'],
  ['#ffc2cd', 'M5 10c0-3 3-4 4-2.5C7 8 6 9 5 10'],
);
