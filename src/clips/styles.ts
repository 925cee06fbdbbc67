import { css } from 'lit';

/** These join the game's own styles, which lay out a `.player`, a `.timeline` and a `.tool`. */
export const clipStyles = css`
  .player .clip-open {
    width: auto;
    padding-inline: 0.4em;
    white-space: nowrap;
  }
  @container frame (width < 460px) {
    .clip-open span {
      display: none;
    }
  }

  .player.clip {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .clip .tools {
    align-items: center;
    gap: 0.5em;
    height: 100%;
  }
  .clip .timeline {
    flex: 1;
    min-width: 0;
  }
  .clip-facts {
    display: grid;
    width: 9em;
    line-height: 1;
    text-align: center;
  }
  .clip-facts small {
    font-size: 0.75em;
  }
  .clip-save {
    margin-left: auto;
    padding: 0.3em 0.9em;
    border: 1px solid #0000;
    background: var(--_accent);
    color: var(--_on-accent);
    white-space: nowrap;
  }
  .clip :is(:disabled, [aria-disabled='true']) {
    opacity: 0.4;
    cursor: default;
  }
  .clip progress {
    width: 100%;
    accent-color: var(--_accent);
  }

  /* Two sliders on one track. Each thumb stands outside the clip, so that they never cover each other. */
  .clip-ends {
    --_thumb: max(1.1em, var(--_target, 0px) * 0.6);
    position: relative;
    height: 100%;
  }
  .clip-ends::before {
    content: '';
    position: absolute;
    inset: calc(50% - 0.25em) var(--_thumb);
    background: linear-gradient(
      90deg,
      var(--_line) calc(100% * var(--_from)),
      var(--_accent) 0 calc(100% * var(--_to)),
      var(--_line) 0
    ) !important;
    forced-color-adjust: none;
  }
  .clip-ends input {
    position: absolute;
    left: 0;
    width: calc(100% - var(--_thumb));
    height: 100%;
    appearance: none;
    background: none;
    outline-offset: -2px;
    pointer-events: none;
    touch-action: none;
  }
  .clip-ends input + input {
    left: var(--_thumb);
  }
  .clip-ends ::-webkit-slider-thumb {
    appearance: none;
    width: var(--_thumb);
    height: calc(var(--_row) * 0.8);
    border: 0.2em solid var(--_accent);
    border-radius: 0;
    background: var(--_text);
    cursor: ew-resize;
    pointer-events: auto;
  }
  .clip-ends ::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--_thumb);
    height: calc(var(--_row) * 0.8);
    border: 0.2em solid var(--_accent);
    border-radius: 0;
    background: var(--_text);
    cursor: ew-resize;
    pointer-events: auto;
  }
`;
