import { css } from 'lit';

/** What lies over the board: the title and the cards. */
export const screenStyles = css`
  .screen {
    grid-area: hud / hud / board / board;
    position: relative;
    z-index: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: min(0.9em, 2cqh);
    padding: 0.4em;
    overflow: hidden auto;
    scrollbar-width: thin;
    scrollbar-color: var(--_line) transparent;
    text-align: center;
    animation: arrive 0.2s;
  }
  /* Centred like this, content that overflows can still be scrolled to its top. */
  .screen::before,
  .screen::after {
    content: '';
    margin: auto;
  }
  /* A veil, because a filter on the moving board costs far more where there is no GPU. */
  .layout:has(.screen)::after {
    content: '';
    /* Or WebKit paints it under an accelerated canvas. */
    position: relative;
    grid-area: board;
    justify-self: center;
    width: var(--_board);
    /* Unlike a see-through colour, opacity survives an extension's recolouring. */
    background: #000;
    opacity: 0.4;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .screen > * {
    flex: none;
    max-width: 100%;
  }
  slot {
    user-select: text;
    -webkit-user-select: text;
    font-weight: 400;
  }

  .title {
    grid-area: board;
  }
  .logo {
    flex: 0 1 9em;
    min-height: 3em;
    width: min(80%, 25em);
  }
  .logo :is(div, svg),
  .logo ::slotted(*) {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    margin: 0;
    object-fit: contain;
    align-content: center;
  }
  .goal,
  .hint,
  .challenge,
  .title > ::slotted(*) {
    padding: 0.35em 0.9em;
  }
  .hint {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-size: 0.88em;
  }
  .hint > span + .keys {
    margin-left: 0.8em;
  }

  .card {
    display: grid;
    gap: min(0.8em, 2.2cqh);
    padding: min(1.3em, 3cqh) min(1.8em, 3cqw);
    --_step: 3px;
  }
  .heading,
  .headline {
    font-size: 1.5em;
    font-weight: 800;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .over .card {
    min-width: min(18em, 100%);
  }
  .total {
    font-size: min(3.2em, 12cqh);
    font-weight: 800;
    line-height: 1;
    text-shadow: 0 0.07em var(--_line);
    color: var(--_accent);
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 1.2em;
    font-size: 0.88em;
    color: var(--_dim);
  }
  .facts b {
    color: var(--_text);
  }
  .ending {
    display: block;
    margin-top: 0.2em;
    font-size: 0.6em;
    font-weight: 600;
    letter-spacing: 0;
    text-transform: none;
    color: var(--_dim);
  }
  .record {
    justify-self: center;
    padding: 0.2em 0.9em;
    box-shadow: inset 0 0 0 2px;
    color: var(--_accent);
    animation: beckon 0.8s 3;
  }
  .seed {
    overflow-wrap: anywhere;
    user-select: all;
    -webkit-user-select: all;
  }

  .more-dialog .card {
    justify-items: center;
  }
  .more-dialog .choice {
    order: -1;
  }
  /* Close is the default, and stands last. */
  .more-dialog .buttons {
    flex-direction: column;
    align-items: stretch;
    min-width: 11em;
  }
  .more-dialog .buttons > :first-child {
    order: 1;
  }

  .help-dialog .card {
    width: 33em;
  }
  .rules {
    display: grid;
    gap: 0.3em;
    padding-left: 1.1em;
    font-size: 0.92em;
    font-weight: 400;
    line-height: 1.3;
    text-align: left;
  }
  .rules ::marker {
    color: var(--_accent);
  }
  /* A phone has no keys to list. */
  @media (hover: none) {
    .touch dl {
      display: none;
    }
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
    gap: 0.35em 1.6em;
    padding-top: min(0.8em, 2.2cqh);
    border-top: 2px solid var(--_line);
    font-size: 0.92em;
  }
  dl div,
  dd,
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    text-align: left;
  }
  dl div:first-child {
    grid-column: 1 / -1;
  }
  input {
    width: 7em;
    min-height: var(--_target, 24px);
    font: inherit;
    accent-color: var(--_accent);
  }

  @keyframes arrive {
    from {
      scale: 0.94;
    }
  }

  /* On a small board the title borrows the HUD's row, and then does without the extras. */
  @container frame (width < 460px) or (height < 380px) {
    .title {
      grid-row-start: hud;
    }
    .at-title .hud > :not(.best, .clock) {
      display: none;
    }
    .title .goal {
      font-size: 0.88em;
    }
  }
  /* A box that is short and wide has room beside the board, and none over it. */
  @container frame (aspect-ratio >= 7 / 4) and (height < 400px) {
    .layout .title {
      --_side: minmax(11.5em, 1fr);
      grid-area: board / left / board / right;
      display: grid;
      grid-template-columns: var(--_side) minmax(0, var(--_board)) var(--_side);
      grid-auto-flow: dense;
      align-content: safe center;
      place-items: center;
    }
    .layout .title::before,
    .layout .title::after {
      content: none;
    }
    .layout .title :is(.logo, .goal, .challenge, .hint) {
      grid-column: 1;
      margin: 0;
    }
    .layout .title .logo {
      width: 92%;
      height: 6em;
    }
    .title :is(.buttons, .options) {
      grid-column: 3;
    }
    .title .buttons {
      flex-direction: column;
      gap: 0.4em;
    }
    .title .hint {
      justify-content: start;
      max-width: 12em;
    }
    .layout .title .hint > span + .keys {
      margin: 0;
    }
    .title > ::slotted(*) {
      grid-column: 1 / -1;
    }
    .touch .title {
      align-content: safe end;
    }
    /* The toolbar has the top of the other side. */
    .touch .title .options {
      grid-column: 1;
    }
    .touch .title .buttons {
      grid-row: 1 / 4;
      align-self: end;
    }
    .touch .title:has(.links) .goal,
    .at-title .pad {
      display: none;
    }
  }
  @container frame (width < 340px) or (height < 300px) {
    .title .goal {
      display: none;
    }
    .buttons > button {
      padding-inline: 0.6em;
    }
  }
`;
