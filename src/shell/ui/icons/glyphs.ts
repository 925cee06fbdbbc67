import { html, type TemplateResult } from 'lit';
import { badge } from './pixels.js';

/** A line icon on a 24-unit grid, in the text's colour. `solid` is a second path, filled. */
export function glyph(lines: string, solid = ''): TemplateResult {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${lines} />
    <path d=${solid} fill="currentColor" />
  </svg>`;
}

const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';

export const GLYPHS = {
  play: glyph('', 'M8 5v14l11-7z'),
  pause: glyph('', 'M7 6h2.5v12H7zM14.5 6H17v12h-2.5z'),
  sound: glyph('M16 10v4M20 7v10', SPEAKER),
  muted: glyph('M16 9.5l5 5M21 9.5l-5 5', SPEAKER),
  robot: glyph('M4 8h16v11H4zM12 8V4M9 13v1M15 13v1'),
  eye: glyph('M2 12l6-6h8l6 6-6 6H8z', 'M11 11h2v2h-2z'),
  help: glyph('M8 8V5h8v6h-4v3M12 19v.1'),
  enlarge: glyph('M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5'),
  shrink: glyph('M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5'),
  arrow: glyph('M12 19V5M6 11l6-6 6 6'),
  back: glyph('M7 6v12', 'M17 7v10l-6-5z'),
  forward: glyph('M17 6v12', 'M7 7v10l6-5z'),
  again: glyph('M5 15v4h14V8H6M9 4L5 8l4 4'),
  close: glyph('M6 6l12 12M18 6L6 18'),
  share: glyph('M12 15V4M8 8l4-4 4 4M5 13v6h14v-6'),
  flag: glyph('M6 20V4', 'M6 5h12l-3 4 3 4H6z'),
  medal: glyph('M8 6H4v3l3 3M16 6h4v3l-3 3M12 14v5M8 20h8', 'M8 4h8v7l-3 3h-2l-3-3z'),
  more: glyph('', 'M4 11h2v2H4zM11 11h2v2h-2zM18 11h2v2h-2z'),
  mouse: glyph('M9 3h6l3 3v12l-3 3H9l-3-3V6zM12 7v4'),
  wedge: glyph('', 'M12 7l6 9H6z'),
};

export const HEART = badge('.aa.aa. abaaaaa aaaaaaa .aaaaa. ..aaa.. ...a...', {
  a: '#ff4d6d',
  b: '#fff',
});
