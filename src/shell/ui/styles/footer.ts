import { css } from 'lit';

/** The toolbar, and the AI's caption with its legend. */
export const footerStyles = css`
  .footer {
    grid-area: footer;
    position: relative;
    display: flex;
    align-items: center;
    padding: 0 min(0.4em, 1cqw);
  }
  .toolbar {
    display: flex;
    margin-left: auto;
  }
  .tool {
    width: 2.2em;
    height: 2.2em;
    color: var(--_dim);
    outline-offset: -2px !important;
  }
  .tool:not(:has(svg)) {
    width: auto;
    padding: 0 0.2em;
  }
  @media (hover: hover) {
    .tool:hover {
      color: var(--_text);
      background: var(--_raised);
    }
  }
  .tool[aria-pressed='true'] {
    position: relative;
    color: var(--_accent);
  }
  /* A border, since an extension may replace any background. */
  .tool[aria-pressed='true']::after {
    content: '';
    position: absolute;
    inset: calc(50% + 0.95em - 1px) calc(50% - 0.45em) auto;
    border-top: 2px solid;
  }
  .lone {
    grid-area: board;
    place-self: end;
    z-index: 2;
    margin: 0.4em;
    background: var(--_back);
  }

  .thinking {
    flex: 1;
    min-width: 0;
    padding: 0 0.4em;
    white-space: nowrap;
  }
  .caption {
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: 0.88em;
    font-weight: 800;
    letter-spacing: 0.04em;
    color: var(--_accent);
  }
  .caption small {
    font-weight: 600;
    letter-spacing: 0;
    color: var(--_text);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    height: 1.25em;
    overflow: hidden;
    font-size: max(0.68em, 10px);
    color: var(--_dim);
  }
  /* The marks must match the board's. In a layer, this outranks an extension's rules. */
  @layer pinned {
    .legend i {
      background: var(--_mark) !important;
    }
    .legend :is(i.ring, i.figure) {
      background: none !important;
    }
  }
  .legend i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.35em;
  }
  /* The dark edge that they have on the board. */
  .legend i:not(.figure) {
    box-shadow: 0 0 0 1px #140a2c;
  }
  .legend .dot {
    border-radius: 50%;
    scale: 0.8;
  }
  .legend .ring {
    border: 0.16em solid var(--_mark);
  }
  .legend .dash {
    scale: 1.1 0.35;
  }
  .legend .diamond {
    rotate: 45deg;
    scale: 0.85;
  }
  .legend .figure {
    width: auto;
    height: auto;
    color: var(--_text);
    font-style: normal;
    font-weight: 800;
  }
  /* The footer has room for only the start of a long legend. */
  .card .legend {
    justify-content: center;
    height: auto;
    font-size: 0.88em;
  }
  /* With no bar to stand in, the caption lies on the board's corner. */
  .bare .thinking {
    flex: initial;
    align-self: end;
    margin-bottom: 0.4em;
    padding: 0.2em 0.6em;
    background: var(--_back);
  }

  /* On a phone the toolbar is full, and the pads' place is free while the AI plays. */
  @container frame (aspect-ratio <= 5 / 4) {
    /* The AI's buttons grow from one end, so the rest keep their places, well away from it. */
    .touch .toolbar {
      flex: 1;
    }
    .touch .tool.ai {
      order: -1;
    }
    .touch .toolbar .pause {
      margin-left: auto;
    }
    .touch .thinking {
      position: absolute;
      inset: auto 0 100%;
      display: grid;
      align-content: center;
      height: var(--_below);
      font-size: 1.3em;
      text-align: center;
    }
    .touch .caption small {
      display: block;
      white-space: normal;
    }
    .touch .legend {
      justify-content: center;
      height: auto;
      margin-top: 0.6em;
    }
  }
  @container frame (aspect-ratio > 5 / 4) {
    .touch .footer {
      grid-column: 1 / -1;
      padding: 0 1em;
    }
  }
  /* On its side a phone is short of height, so toolbar and caption go above the pads. */
  @container frame (aspect-ratio > 5 / 4) and (width >= 540px) and (height >= 280px) {
    .layout.touch {
      --_footer: 0px;
    }
    .touch .caption small {
      display: block;
    }
    .ai-plays .pad {
      display: none;
    }
    .touch .footer {
      display: contents;
    }
    .touch .toolbar {
      grid-area: hud / right / right;
      z-index: 2;
      place-self: start end;
      flex-wrap: wrap;
      width: var(--_beside);
    }
    .touch :is(.speed, .overlay) {
      order: 1;
    }
    .layout.touch .thinking {
      grid-area: left;
      align-self: start;
      padding: 0 0.8em;
      white-space: normal;
    }
    .touch .legend {
      height: auto;
      margin-top: 0.4em;
    }
  }
  /* No room beside the buttons: the caption moves to the board's top edge, where little happens. */
  @container frame (width < 440px) {
    .layout:not(.touch, .bare) .thinking {
      position: absolute;
      top: calc(var(--_board) / var(--_aspect) * -1);
      left: 0;
      display: flex;
      align-items: center;
      gap: 0.8em;
      max-width: 100%;
      background: var(--_back);
    }
    .layout:not(.touch, .bare) .caption {
      flex: none;
      font-size: 0.77em;
    }
  }
  @container frame (width < 316px) {
    .touch .tool.overlay {
      display: none;
    }
  }
`;
