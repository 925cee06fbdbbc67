import { css } from 'lit';

/** On an upright phone, a world that scrolls fills the height, and the pads lie over its corners. */
export const uprightStyles = css`
  @container frame (aspect-ratio <= 4 / 5) {
    .layout.touch.scrolling {
      --_board: 100cqw;
      grid-template-rows: 2.8em minmax(0, calc(200cqw - var(--_below))) var(--_below) var(--_footer);
    }
    .touch.scrolling > :is(canvas, .cues),
    .layout.touch.scrolling::after {
      grid-row: board / pads;
    }
    .touch.scrolling .pads {
      --_size: min(132px, 38cqw);
      align-items: end;
      padding: 0 8px 10px;
    }
    .touch.scrolling .pad i {
      --_face: color-mix(in srgb, var(--_back) 55%, transparent);
    }
    .touch.scrolling.ai-plays .pads {
      opacity: 0;
    }
    .layout.touch.scrolling .thinking {
      height: auto;
      padding-block: 0.4em;
      background: color-mix(in srgb, var(--_back) 85%, transparent);
      font-size: 1.1em;
    }
  }
`;
