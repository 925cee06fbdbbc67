import { css } from '../css.js';

/**
 * The sizer gives the element its natural height: the board, two bars and any pads. The frame
 * then fills whatever box the page decided on, and letterboxes the cabinet inside it.
 * An em is 1/34 of the board's height, but never under 13px; the bars take 5.4em.
 */
export const layoutStyles = css`
  :host {
    --_pad: 168px;
    --_fits: calc(min(100svh - 72px, 86svh) * var(--_aspect));
    display: block;
    position: relative;
    width: min(100%, var(--_fits));
    margin-inline: auto;
    container-type: inline-size;
    contain-intrinsic-inline-size: 640px;
    overflow: clip;
    isolation: isolate;
    border-radius: var(--arcade-radius, 12px);
  }
  :host(:state(touch)) {
    width: min(100%, var(--_fits) + 2 * var(--_pad));
  }
  :host([hidden]) {
    display: none !important;
  }
  :host(:fullscreen) {
    border-radius: 0;
  }

  .sizer,
  .cabinet {
    --_footer: 2.6em;
    --_below: 0px;
    --_beside: 0px;
  }
  .touch {
    --_footer: max(2.6em, 44px);
    --_below: var(--_pad);
  }
  .bare {
    --_footer: 0px;
  }
  .sizer {
    font-size: max(13px, 100cqw / var(--_aspect) / 34);
    height: min(100cqw / var(--_aspect) + 2.8em + var(--_footer) + var(--_below), 100svh);
  }

  .frame {
    position: absolute;
    inset: 0;
    container: frame / size;
  }
  .cabinet {
    --_room: calc(100cqw - 2 * var(--_beside));
    --_board: max(
      0px,
      min(var(--_room), (100cqh - 2.8em - var(--_footer) - var(--_below)) * var(--_aspect))
    );
    height: 100%;
    font-size: max(13px, min(100cqw / var(--_aspect), 86cqh) / 34);
    display: grid;
    grid-template:
      '. hud .' 2.8em
      'left board right' calc(var(--_board) / var(--_aspect))
      '. footer .' var(--_footer)
      '. pads .' var(--_below) / 1fr max(var(--_board), min(var(--_room), 32em)) 1fr;
    align-content: center;
  }
  .cabinet > * {
    min-width: 0;
    min-height: 0;
  }
  canvas {
    grid-area: board;
    justify-self: center;
    width: var(--_board);
    height: 100%;
    contain: size;
  }
  .steering {
    touch-action: none;
  }

  @container frame (aspect-ratio > 5 / 4) {
    .cabinet.touch {
      --_below: 0px;
      --_beside: min(var(--_pad), 21cqw);
    }
  }
`;
