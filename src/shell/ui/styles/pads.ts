import { css } from 'lit';

/** The on-screen controls stand below the board, or beside it on a wide screen; never on it. */
export const padStyles = css`
  .pads {
    --_size: min(148px, 44cqw);
    grid-area: pads / 1 / pads / -1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 12px min(5cqw, 48px) 0;
    pointer-events: none;
    opacity: 0.35;
    transition: opacity 0.2s;
  }
  .ai-plays:has(.thinking) .pads {
    opacity: 0;
  }
  .steering .pads {
    opacity: 1;
  }
  .steering .pad {
    pointer-events: auto;
  }
  .pad {
    position: relative;
    width: var(--_size);
    height: var(--_size);
    border-radius: 50%;
    background: radial-gradient(var(--_line) 12%, var(--_raised) 13%);
    box-shadow: inset 0 0 0 2px var(--_line);
    font-size: calc(var(--_size) / 5.5);
    touch-action: none;
  }
  /* A thumb that lands a little outside still counts. */
  .pad::before {
    content: '';
    position: absolute;
    inset: -8px;
  }
  .pad i {
    position: absolute;
    display: grid;
    place-items: center;
    inset: 31%;
    border-radius: 50%;
    pointer-events: none;
  }
  .pad .up {
    translate: 0 -76%;
  }
  .pad .down {
    translate: 0 76%;
  }
  .pad .left {
    translate: -76%;
  }
  .pad .right {
    translate: 76%;
  }
  .pad .hinted {
    color: var(--_accent);
    animation: beckon 1.2s 20;
  }
  .pad [data-held] {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  /* Below the board, the pads lend their place to the screens that have most to say. */
  @container frame (aspect-ratio <= 5 / 4) {
    .cabinet:has(.roomy) .pad {
      opacity: 0;
    }
    .touch .roomy {
      grid-row-end: pads;
    }
    .touch .title .buttons {
      margin-top: auto;
      padding-top: 3.5em;
    }
    .touch .choice {
      background: var(--_raised);
    }
    .touch .title::after {
      margin: 0.5em;
    }
  }
  @container frame (aspect-ratio > 5 / 4) {
    .pads {
      --_size: calc(var(--_beside) - 20px);
      grid-area: left / left / right / right;
      align-items: end;
      padding: 0 10px 10px;
    }
  }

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

  .diagonal .pad {
    margin: auto;
    rotate: -45deg;
  }
  .diagonal .pad::before {
    border-radius: 50%;
  }
  @container frame (aspect-ratio > 5 / 4) {
    .diagonal .pad {
      margin: 0 0 0 auto;
    }
  }
  .diagonal .cue > .glyph {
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
`;
