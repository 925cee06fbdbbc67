import { css } from 'lit';

/** For a run of two players. */
export const seatStyles = css`
  .seat {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .hint .seat + .seat {
    margin-left: 0.8em;
  }
  .seat-tag {
    width: 1.3em;
    background: #fff;
    color: #140a2c;
    font-size: 0.85em;
    font-style: normal;
    font-weight: 800;
    line-height: 1.3;
    text-align: center;
    outline: 1px solid;
  }
  /* Round, or it would pass for a key. */
  .hint .seat-tag {
    margin-right: 0.2em;
    border-radius: 50%;
  }
  .seat-tag.second {
    background: #140a2c;
    color: #fff;
  }
  .shares {
    font-size: 1.1em;
  }
  @container frame (width < 520px) {
    .hud:has(.seat) {
      gap: 2cqw;
    }
    .hud:has(.seat) .extra,
    .layout:not(.at-title) .best:has(~ .seat) {
      display: none;
    }
    .hud:has(.seat) .score {
      margin-right: auto;
    }
  }

  /* Each has the directions at their own edge, and the action button toward the middle. */
  .side {
    --_size: min(148px, 30cqw);
    display: flex;
    align-items: end;
  }
  .side[data-second-seat] {
    flex-direction: row-reverse;
  }
  .pads:has(.side) {
    padding-inline: 1.5cqw;
  }
  .side .pad.action {
    --_size: min(110px, 18cqw);
  }
  @container frame (aspect-ratio > 5 / 4) {
    .pads .side {
      --_size: calc(var(--_beside) - 20px);
      flex-direction: column-reverse;
      align-items: center;
    }
    .side .pad.action {
      --_size: calc(0.75 * var(--_beside));
    }
  }
`;
