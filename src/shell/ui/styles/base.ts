import { css } from 'lit';

export const baseStyles = css`
  .frame {
    /* Nothing of the page's text styles gets in. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    border-radius: inherit;
    background: var(--_back);
    color: var(--_text);
    font-family: var(--arcade-font, ui-rounded, 'Nunito', 'Trebuchet MS', system-ui, sans-serif);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    cursor: default;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  /* On top, or the board would cover the ring. */
  .frame:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 3;
    border: 2px solid var(--_accent);
    border-radius: inherit;
    pointer-events: none;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }
  b,
  strong {
    font-weight: 800;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-width: var(--_target, 24px);
    min-height: var(--_target, 24px);
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 800;
    cursor: pointer;
    touch-action: manipulation;
  }
  .touch {
    --_target: 44px;
  }
  button:focus-visible,
  input:focus-visible {
    outline: 2px solid var(--_text);
    outline-offset: 2px;
    /* The ring's edge shows where an extension has made the background as light as the ring. */
    filter: drop-shadow(1px 1px var(--_back)) drop-shadow(-1px -1px var(--_back));
  }

  .glyph,
  .badge {
    flex: none;
    width: 1.4em;
    height: 1.4em;
  }
  .glyph {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: square;
  }
  .right > .glyph {
    rotate: 90deg;
  }
  .down > .glyph {
    rotate: 180deg;
  }
  .left > .glyph {
    rotate: 270deg;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;
