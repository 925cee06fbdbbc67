import { css } from 'lit';
import { themeStyles } from './theme.js';

const own = css`
  :host {
    display: block;
    width: 100%;
    min-width: 0;
    margin-inline: auto;
    container-type: inline-size;
    contain-intrinsic-inline-size: 480px;
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .frame {
    all: initial;
    visibility: inherit;
    direction: ltr;
    --_accent: var(--arcade-accent, #ffd23f);
    --_bad: color-mix(in srgb, #ff3b55 65%, var(--_text));
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
    padding: min(1.1em, 3.5cqw);
    border-radius: var(--arcade-radius, 12px);
    background: var(--_back);
    color: var(--_text);
    font: 600 15px/1.25
      var(--arcade-font, ui-rounded, 'Nunito', 'Trebuchet MS', system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
  }
  @media (pointer: coarse) {
    .frame {
      --_target: 44px;
    }
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-height: var(--_target, 38px);
    padding: 0 0.9em;
    border: 1px solid #0a0514;
    border-radius: 0;
    background: var(--_raised);
    box-shadow:
      inset 0 -0.2em #0004,
      inset 0 2px #fff3;
    color: var(--_text);
    font: inherit;
    font-weight: 800;
    vertical-align: middle;
    cursor: pointer;
    touch-action: manipulation;
  }
  button.primary {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  button:hover {
    filter: brightness(1.15);
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  input,
  select,
  textarea {
    width: 100%;
    min-height: var(--_target, 38px);
    padding: 0.3em 0.6em;
    border: 1px solid var(--_dim);
    border-radius: 0;
    background: var(--_raised);
    color: var(--_text);
    font: inherit;
    /* Any smaller, and iOS zooms the page. */
    font-size: 16px;
  }
  /* WebKit's own box ignores the background, and is white under our light text. */
  select {
    appearance: none;
    padding-right: 2em;
    background: conic-gradient(from -45deg at 50% 100%, currentColor 90deg, #0000 0) right 0.7em
      center / 0.7em 0.35em no-repeat var(--_raised);
  }
  :focus-visible {
    outline: 2px solid var(--_text);
    outline-offset: 2px;
  }
  :is(button, input, select, textarea):focus-visible {
    /* The ring's edge shows where an extension has made the background as light as the ring. */
    filter: drop-shadow(1px 1px var(--_back)) drop-shadow(-1px -1px var(--_back));
  }
  @media (forced-colors: active) {
    select {
      appearance: auto;
    }
    :focus-visible {
      filter: none !important;
    }
  }
  .glyph {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: square;
  }
`;

/** The look of an element that stands beside a game, and takes the height that it needs. */
export const panelStyles = css`
  ${themeStyles}
  ${own}
`;
