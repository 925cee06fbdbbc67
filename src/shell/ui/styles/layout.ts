import { css } from 'lit';

/** The frame fills whatever box the page decided on, and letterboxes the game inside it. */
export const layoutStyles = css`
  .frame {
    position: absolute;
    inset: 0;
    container: frame / size;
  }
  .layout {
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
      '. pads .' var(--_below)
      '. footer .' var(--_footer) / 1fr max(var(--_board), min(var(--_room), 32em)) 1fr;
    align-content: center;
  }
  .layout > * {
    min-width: 0;
    min-height: 0;
  }
  .layout > canvas {
    grid-area: board;
    justify-self: center;
    width: var(--_board);
    height: 100%;
    contain: size;
  }
  .coarse {
    image-rendering: pixelated;
  }
  .steering {
    touch-action: none;
  }
  .pointing > canvas {
    cursor: crosshair;
  }
  /* The board around a game's panel still steers. */
  .screen.panel {
    pointer-events: none;
  }
  .screen.panel > * {
    pointer-events: auto;
  }

  @container frame (aspect-ratio > 5 / 4) {
    .layout.touch {
      --_below: 0px;
      --_beside: min(var(--_pad), 21cqw);
    }
  }
`;
