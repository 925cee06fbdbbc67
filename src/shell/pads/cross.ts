import { css } from '../css.js';
import { GLYPHS } from '../icons/glyphs.js';
import { capsInARow, directionPad, pad, padKey, type PadLayout } from './pad.js';

/** A pad and an action button. */
export const crossPad: PadLayout = {
  pointer: GLYPHS.wedge,
  pads: (context, fingers) => [
    directionPad(context, fingers),
    pad('action', fingers, padKey(context, 'action', context.cabinet.ui.actionIcon)),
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
    .pad.action .hinted {
      outline: 3px solid var(--_text);
    }
    .pad.action [data-held] {
      scale: 0.92;
      filter: brightness(1.2);
    }
  `,
};
