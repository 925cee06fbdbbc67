import { css } from 'lit';

/** The readouts above the board. */
export const hudStyles = css`
  .hud {
    grid-area: hud;
    display: flex;
    align-items: center;
    gap: min(1.3em, 3cqw);
    padding: 0.15em 0.8em 0;
    white-space: nowrap;
  }
  .layout:has(.help-dialog, .medals-dialog) .hud {
    visibility: hidden;
  }
  .stat {
    display: grid;
    line-height: 1.05;
  }
  .stat small {
    font-size: max(0.62em, 9px);
    letter-spacing: 0.1em;
    text-transform: uppercase;
    color: var(--_dim);
  }
  .stat b,
  .count b {
    font-size: 1.2em;
  }
  .score {
    min-width: 3.6em;
    color: var(--_accent);
  }
  .best,
  .lead {
    margin-right: auto;
  }
  .leads b {
    color: var(--_accent);
    transform-origin: left;
    animation: beckon 0.6s 4;
  }
  .count {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .count canvas {
    width: 2.1em;
    margin: -0.35em;
    /* An edge, for a pale picture on a light theme. */
    filter: drop-shadow(1px 1px #140a2c) drop-shadow(-1px -1px #140a2c);
  }
  /* The host's line gives way before any readout does. */
  .hud ::slotted(*) {
    min-width: 0;
    max-height: 2.4em;
    overflow: hidden;
    font-size: clamp(10px, 2.4cqw, 1em);
    line-height: 1.2;
    white-space: normal;
  }
  .racer {
    flex: 1 1 0;
    min-width: 0;
  }
  .racer b {
    display: block;
    width: fit-content;
    max-width: 100%;
    padding: 0.15em 0.5em;
    overflow: hidden;
    background: var(--_lane);
    color: #140a2c;
    text-overflow: ellipsis;
  }
  /* A rival's board may be tiny, and the race shows its score. */
  @container frame (width < 250px) {
    .hud:has(.racer) > :not(.racer),
    .layout:has(.racer) .banner,
    .layout:has(.racer) .dials,
    .layout:has(.racer) .countdown,
    .layout:has(.racer) .thinking {
      display: none;
    }
    .hud:has(.racer) {
      padding: 0;
    }
  }
  .clock {
    padding: 0.15em 0.45em;
    background: var(--_raised);
    text-align: center;
  }
  .clock.urgent {
    --_dim: #fff;
    background: #b3203a;
    color: #fff;
  }
  .countdown {
    grid-area: board;
    place-self: start center;
    margin-top: 0.3em;
    color: #fff !important;
    font-size: 4.5em;
    font-weight: 800;
    line-height: 1;
    text-shadow: 0 0.07em #000;
    opacity: 0;
    pointer-events: none;
    animation: count 0.9s ease-in;
  }
  @keyframes count {
    from {
      opacity: 0.55;
      scale: 1.15;
    }
  }
  /* In a round the clock matters more than the record. */
  @container frame (width < 460px) {
    .hud:has(.clock) .extra,
    .lead ~ .clock ~ .stat:not(.cash),
    .layout:not(.at-title) .best:has(~ .clock) {
      display: none;
    }
    .hud:has(.clock) .score {
      min-width: 0;
      margin-right: auto;
    }
    .hud:has(.lead ~ .clock) {
      gap: 2cqw;
      padding-inline: 0.4em;
    }
  }
  /* The record makes way, so that a score of six digits still fits. */
  @container frame (width < 340px) {
    .hud .extra,
    .layout:not(.at-title) .best {
      display: none;
    }
    .score {
      margin-right: auto;
    }
  }
`;
