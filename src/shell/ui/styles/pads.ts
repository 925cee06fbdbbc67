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
  .ai-plays.captioned .pads {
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
    font-size: calc(var(--_size) / 5.5);
    touch-action: none;
  }
  .pad:only-child {
    margin: auto;
  }
  /* A thumb that lands a little outside still counts. */
  .pad::before {
    content: '';
    position: absolute;
    inset: -8px;
  }
  .diagonal .pad::before {
    border-radius: 50%;
  }
  .pad i {
    position: absolute;
    display: grid;
    place-items: center;
    --_face: var(--_line);
    inset: 33.5%;
    pointer-events: none;
  }
  .pad .up {
    translate: 0 -100%;
  }
  .pad .down {
    translate: 0 100%;
  }
  .pad .left {
    translate: -100%;
  }
  .pad .right {
    translate: 100%;
  }
  /* A pad of two keys is only as large as they are, which leaves more of the board to touch. */
  .pad.horizontal {
    height: calc(0.47 * var(--_size));
  }
  .pad.vertical {
    width: calc(0.47 * var(--_size));
  }
  .pad:is(.horizontal, .vertical) i {
    translate: none;
  }
  .pad.horizontal .left {
    inset: 0 53% 0 0;
  }
  .pad.horizontal .right {
    inset: 0 0 0 53%;
  }
  .pad.vertical .up {
    inset: 0 0 53%;
  }
  .pad.vertical .down {
    inset: 53% 0 0;
  }
  .pad .hinted {
    color: var(--_accent);
    animation: beckon 1.2s 20;
  }
  .pad [data-held] {
    background: var(--_accent);
    color: var(--_on-accent);
    outline: 2px solid;
  }
  /* Below the board, the pads lend their place to the screens that have most to say. */
  @container frame (aspect-ratio <= 5 / 4) {
    /* On a board this small, a prompt would hide a whole row. */
    .layout.touch:not(.scrolling):has(.pad) .lesson {
      grid-area: pads / 1 / pads / -1;
      align-self: start;
      max-width: 98%;
      margin: -2px 0 0;
      padding: 0.15em 0.6em;
      font-size: 13px;
    }
    .pads {
      padding-top: 20px;
    }
    .layout:has(.roomy) .pad {
      opacity: 0;
    }
    .touch .roomy {
      grid-row-end: pads;
    }
    .touch .title .buttons {
      margin-top: auto;
      padding-top: 3.5em;
    }
    .touch .choice,
    .touch .options .links {
      --_face: var(--_raised);
    }
    /* A page's header pushes a full-height game down, so the menu keeps off the bottom. */
    .touch .title::after {
      flex: 0 999 1.5em;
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
    .pad:only-child {
      margin: 0 0 0 auto;
    }
  }

  .pad.action i {
    --_face: var(--_accent);
    --_rim: color-mix(in srgb, var(--_accent) 45%, var(--_back));
    --_step: 6px;
    inset: 22%;
    color: var(--_on-accent);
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
    rotate: -45deg;
  }
  .diagonal .cue > .glyph,
  .diagonal .held .glyph {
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
