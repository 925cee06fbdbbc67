import { html } from 'lit/html.js';
import { css } from '../css.js';
import { GLYPHS } from '../icons/glyphs.js';
import { keyCaps } from '../templates/key-caps.js';
import { directionPad, type PadLayout } from './pad.js';

export const DIAGONAL_LABELS = {
  moveUpLeft: 'Up and left',
  moveUpRight: 'Up and right',
  moveDownLeft: 'Down and left',
  moveDownRight: 'Down and right',
};

/** Where each action leads, in reading order. */
const CORNERS = [
  ['up', 'moveUpLeft'],
  ['right', 'moveUpRight'],
  ['left', 'moveDownLeft'],
  ['down', 'moveDownRight'],
] as const;

/** One pad, turned to the diagonals. Each key is shown in the corner that it leads to. */
export const diagonalPad: PadLayout = {
  isDiagonal: true,
  // Turned by 45 degrees, a wedge could be pointing with any of its corners.
  pointer: GLYPHS.arrow,
  pads: (context, fingers) => [directionPad(context, fingers)],
  moveCaps(context) {
    const corners = CORNERS.map(
      ([action, label]) =>
        html`<span
          ><i class=${action} role="img" aria-label=${context.say(label)}>${GLYPHS.arrow}</i
          >${keyCaps(context, [action], 2)}</span
        >`,
    );
    return [html`<span class="corners">${corners}</span>`];
  },
  styles: css`
    .pad {
      margin: auto;
      rotate: -45deg;
    }
    .pad::before {
      border-radius: 50%;
    }
    @container frame (aspect-ratio > 5 / 4) {
      .pad {
        margin: 0 0 0 auto;
      }
    }
    .cue > .glyph {
      transform: rotate(-45deg);
    }
    .corners {
      display: inline-grid;
      grid-template-columns: auto auto;
      gap: 0.25em 0.7em;
    }
    .corners > span {
      display: flex;
      align-items: center;
      gap: 0.15em;
    }
    .corners > :nth-child(even) {
      flex-direction: row-reverse;
    }
    .corners i {
      display: flex;
      rotate: -45deg;
      color: var(--_accent);
    }
  `,
};
