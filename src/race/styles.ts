import { css, unsafeCSS } from 'lit';
import { panelStyles } from '../shell/ui/styles/panel.js';

/** A slot can pick out one of its children only by its place. */
const MAIN_LANE = [1, 2, 3, 4, 5, 6, 7, 8]
  .map((at) => `.main-${at}::slotted(:nth-of-type(${at}))`)
  .join();

const layout = css`
  .frame {
    gap: 0.4em;
    padding: min(0.6em, 1.5cqw);
    user-select: none;
    -webkit-user-select: none;
  }
  .frame:focus-visible {
    outline-offset: -2px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .fault {
    padding: 0.6em 0.9em;
    border-left: 4px solid var(--_bad);
    background: var(--_raised);
  }
  .track {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .track > * {
    grid-area: 1 / 1;
  }
  slot {
    --_columns: var(--_lanes);
    --_rows: 1;
    display: grid;
    grid-template-columns: repeat(var(--_columns), minmax(0, 1fr));
    align-content: center;
    align-items: start;
    gap: 0.4em;
  }
  slot[data-lanes='4'] {
    --_columns: 2;
    --_rows: 2;
  }
  slot:is([data-lanes='5'], [data-lanes='6']) {
    --_columns: 3;
    --_rows: 2;
  }
  slot:is([data-lanes='7'], [data-lanes='8']) {
    --_columns: 4;
    --_rows: 2;
  }
  ::slotted(*) {
    max-height: calc((max(100svh, 300px) - 5em) / var(--_rows));
  }
  @container (width < 600px) {
    slot[data-lanes] {
      --_columns: 2;
    }
    slot.has-main[data-lanes] {
      --_columns: calc(var(--_lanes) - 1);
    }
    .has-main::slotted(*) {
      max-width: 11em;
      max-height: 8em;
    }
    .leads span {
      display: none;
    }
  }
`;

const mainLane = css`
  @container (width < 600px) {
    ${unsafeCSS(MAIN_LANE)} {
      grid-column: 1 / -1;
      order: 1;
      max-width: none;
      max-height: max(100svh - 13em, 300px);
    }
  }
  /* A phone on its side: half of the width would leave one person's pads too small to press. */
  @media (height < 450px) {
    @container (width >= 600px) {
      slot.alone[data-lanes] {
        grid-template: repeat(3, auto) / minmax(0, 1fr);
        grid-auto-columns: 5.5em;
        grid-auto-flow: column;
      }
      .alone::slotted(*) {
        max-height: 5.5em;
      }
      ${unsafeCSS(MAIN_LANE.replaceAll('.main', '.alone.main'))} {
        grid-area: 1 / 1 / -1;
        max-height: calc(max(100svh, 300px) - 5em);
      }
    }
  }
`;

const bar = css`
  .bar {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .clock {
    padding: 0.2em 0.5em;
    background: var(--_raised);
    font-size: 1.3em;
  }
  .ending .clock {
    background: #b3203a;
    color: #fff;
    animation: beat 1s infinite;
  }
  .ending .track {
    outline: 2px solid #ff3b55;
  }
  .tool {
    width: var(--_target, 38px);
    padding: 0;
  }
  .leads {
    display: flex;
    flex: 1;
    gap: 2px;
    min-width: 0;
    padding: 0;
    overflow: hidden;
  }
  .leads li {
    display: flex;
    flex-basis: 0;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: min(3.2em, 12%);
    height: 2.1em;
    padding: 0 0.3em;
    overflow: hidden;
    background: var(--_lane);
    box-shadow: inset 0 -0.2em #0003;
    color: #140a2c;
    white-space: nowrap;
    transition: flex-grow 0.3s;
  }
  /* Lighter than the score, or "AI 1" with 0 points reads as "AI 10". */
  .leads span {
    margin-right: 0.4em;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .badge {
    flex: none;
    width: 1.2em;
  }
  input {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--_accent);
  }
`;

const screens = css`
  .screen {
    z-index: 1;
    display: grid;
    place-items: center;
    padding: 0.6em;
    background: #0008;
  }
  .card {
    display: grid;
    gap: 0.7em;
    min-width: min(19em, 100%);
    max-width: 100%;
    padding: 1em min(1.6em, 4cqw);
    background: var(--_back);
    box-shadow:
      3px 0 var(--_accent),
      0 3px var(--_accent),
      -3px 0 var(--_accent),
      0 -3px var(--_accent),
      0 0.4em 0 2px #0006;
    text-align: center;
  }
  .heading {
    font-size: 1.7em;
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
    color: var(--_accent);
  }
  .heading small {
    display: block;
    font-size: 0.55em;
    color: var(--_text);
  }
  .note,
  .podium small {
    font-size: 0.88em;
    color: var(--_dim);
  }
  .buttons {
    display: flex;
    justify-content: center;
    gap: 0.7em;
  }
  .name {
    max-width: min(10em, 100%);
    padding: 0.15em 0.5em;
    overflow: hidden;
    background: var(--_lane);
    color: #140a2c;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .racers {
    display: grid;
    gap: 0.4em;
    padding: 0;
  }
  .racers li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    min-height: 2em;
  }
  .ready {
    color: var(--_accent);
  }
  .caps,
  .keys,
  .skills {
    display: flex;
    flex: none;
    gap: 0.15em;
  }
  .caps {
    gap: 0.6em;
  }
  kbd {
    display: grid;
    place-items: center;
    min-width: 1.8em;
    height: 1.8em;
    padding: 0 0.3em;
    background: var(--_raised);
    box-shadow: inset 0 -0.15em var(--_line);
    font: inherit;
    font-size: 0.85em;
  }
  kbd .glyph {
    width: 1em;
    stroke-width: 3;
  }
  kbd.left .glyph {
    rotate: -90deg;
  }
  kbd.right .glyph {
    rotate: 90deg;
  }
  kbd.down .glyph {
    rotate: 180deg;
  }
  @media (pointer: coarse) {
    .caps,
    .join {
      display: none;
    }
  }
  .skills button {
    min-height: var(--_target, 2.2em);
    padding: 0 0.55em;
    font-size: 0.85em;
  }
  .skills [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px;
    color: var(--_accent);
  }

  /* The frame has the phase as a class, so it matches .count too. */
  .track > .count {
    z-index: 1;
    place-self: center;
    color: #fff;
    font-size: 7em;
    font-weight: 800;
    text-shadow: 0 0.06em #000;
    pointer-events: none;
    animation: count 1s ease-out;
  }

  .podium {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 0.6em 4px;
    padding: 0;
  }
  .podium li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.2em;
    width: min(7em, 24cqw);
  }
  /* The second stands left of the winner. */
  .podium li:nth-child(2) {
    order: -1;
  }
  .podium .badge {
    width: 2em;
  }
  .step {
    display: grid;
    place-content: center;
    width: 100%;
    height: calc(7em - var(--_rank) * 0.9em);
    background: var(--_raised);
    box-shadow: inset 0 0.25em var(--_lane);
    animation: rise 0.5s;
  }
  .step i {
    font-size: 1.4em;
    font-style: normal;
    font-weight: 800;
    line-height: 1;
    color: var(--_dim);
  }

  @keyframes beat {
    15% {
      scale: 1.15;
    }
  }
  @keyframes count {
    from {
      scale: 1.6;
    }
  }
  @keyframes rise {
    from {
      scale: 1 0;
      transform-origin: bottom;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .card,
    .leads li,
    .step,
    .skills [aria-pressed='true'] {
      outline: 2px solid;
    }
  }
`;

/** A live room has these too. */
export const SHARED_STYLES = [panelStyles, layout, bar, screens];
export const STYLES = [...SHARED_STYLES, mainLane];
