import { html } from 'lit/html.js';
import { css } from '../css.js';
import { GLYPHS } from '../icons/glyphs.js';
import { capsInARow, directionPad, pad, type PadLayout } from './pad.js';

/** A pad and an action button. */
export const crossPad: PadLayout = {
  pads: ({ cabinet }, fingers) => [
    directionPad(fingers, GLYPHS.wedge),
    pad('action', fingers, html`<i data-action="action">${cabinet.ui.actionIcon}</i>`),
  ],
  moveCaps: capsInARow,
  styles: css`
    .pad.action {
      background: none;
      box-shadow: none;
    }
    .pad.action i {
      inset: 16%;
      background: var(--_accent);
      color: var(--_on-accent);
      box-shadow:
        inset 0 -0.2em #0004,
        inset 0 0.1em #fff5;
      font-size: 1.3em;
    }
    .pad.action [data-held] {
      scale: 0.92;
      filter: brightness(1.2);
    }
  `,
};
