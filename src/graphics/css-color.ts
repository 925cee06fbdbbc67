import { clamp } from '../core/math.js';
import type { Color } from './color.js';
import { createLayer } from './layer.js';

/** A colour as a canvas writes it back, or undefined if the canvas refuses it. */
function serialise(text: string): string | undefined {
  const layer = createLayer(1, 1);
  const [one, other] = ['#000', '#fff'].map((before) => {
    layer.fillStyle = before;
    layer.fillStyle = text;
    return layer.fillStyle;
  });
  return one === other ? one : undefined;
}

/** Any CSS colour as `#rrggbb`, less its alpha. No pixel is read, since privacy modes scramble those. */
export function parseColor(text: unknown): Color | undefined {
  if (typeof text !== 'string') return undefined;
  let written = serialise(text.trim());
  // Other colour spaces are written back as they are, and a mix converts them.
  if (written && !/^(#|rgb)/.test(written))
    written = serialise(`color-mix(in srgb, ${written}, ${written})`);
  if (!written || written.startsWith('#')) return written;
  const [, form, numbers] = /^(rgba?\(|color\(srgb )(.*)\)$/.exec(written) ?? [];
  if (!form) return undefined;
  const unit = form.startsWith('rgb') ? 1 : 255;
  const bytes = numbers
    .split(/[, ]+/, 3)
    .map((part) => Math.round(clamp(unit * (parseFloat(part) || 0), 0, 255)));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
