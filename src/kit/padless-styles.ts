import { css } from 'lit';

/** A game with no pads keeps no room for them, but its buttons are still large enough for a finger. */
export const PADLESS_STYLES = css`
  /* A phone on its side needs the width for the toolbar. */
  @media (height >= 400px) {
    :host {
      --_pad: 0px;
    }
  }
  .padless {
    --_target: 44px;
  }
  .padless:not(.bare, .watching) {
    --_footer: max(2.6em, 44px);
  }
`;
