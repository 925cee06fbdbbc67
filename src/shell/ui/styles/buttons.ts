import { css } from 'lit';

/** The key caps and buttons that the screens are made of. */
export const buttonStyles = css`
  .keys {
    display: inline-flex;
    gap: 0.15em;
  }
  kbd {
    display: inline-grid;
    place-items: center;
    min-width: 1.7em;
    height: 1.7em;
    padding: 0 0.3em;
    background: var(--_raised);
    box-shadow: inset 0 -0.15em var(--_line);
    font: inherit;
    font-size: 0.85em;
  }
  kbd .glyph {
    width: 1em;
    height: 1em;
    stroke-width: 3;
  }
  kbd.mouse .glyph {
    width: 1.3em;
    height: 1.3em;
    stroke-width: 2;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
  }
  .buttons > button {
    padding: 0.5em 1em 0.65em;
  }
  .buttons > button:first-child {
    --_face: var(--_accent);
    color: var(--_on-accent);
  }
  .title .buttons > :first-child {
    font-size: 1.25em;
  }
  .buttons > button:hover {
    filter: brightness(1.12);
  }
  .buttons > button:active {
    translate: 0 0.1em;
  }
  .choice {
    display: flex;
    font-size: 0.88em;
  }
  .choice button {
    padding: 0.45em 1em;
    color: var(--_dim);
  }
  .choice [aria-pressed='true'] {
    /* In the text's colour, so that it shows on whatever background an extension sets. */
    box-shadow: inset 0 0 0 2px;
    color: var(--_accent);
  }
`;
