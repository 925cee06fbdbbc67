import { css } from 'lit';
import { panelStyles } from '../shell/ui/styles/panel.js';

const own = css`
  :host {
    max-width: 64rem;
  }
  [hidden] {
    display: none !important;
  }
  .desk,
  .column,
  .trial,
  .sharing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6em;
  }
  @container (width >= 700px) {
    .desk {
      grid-template-columns: minmax(0, 1fr) 19em;
      gap: 1.2em;
    }
  }
  .trial > button {
    justify-self: start;
  }
  /* Leaves room on the screen for the way back. */
  @media (height >= 480px) {
    .trial > :last-child {
      max-height: calc(100svh - 4.4em);
    }
  }
  .trial,
  .sharing {
    scroll-margin: 0.4em;
  }
  .toolbar,
  .tabs {
    display: flex;
    align-items: start;
    gap: 0.3em;
  }
  /* One row however many maps there are, so that the board stays in its place. */
  .tabs {
    position: relative;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--_line) transparent;
  }
  @container (width < 360px) {
    .toolbar,
    .tabs {
      gap: 0.2em;
    }
    .toolbar .tool {
      min-width: 36px;
    }
  }
  .row,
  .queue {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em;
  }
  .gap {
    flex: 1;
  }
  .tool {
    flex: none;
    min-width: var(--_target, 38px);
    padding: 0;
  }
  button[aria-pressed='true'] {
    border-color: var(--_accent);
    box-shadow: 0 0 0 1px var(--_accent);
    color: var(--_accent);
  }
  .tool.bad {
    text-decoration: underline wavy var(--_bad);
  }
  .actions button {
    flex: auto;
    padding-inline: 0.6em;
  }
  .actions .play {
    flex-basis: 100%;
  }

  .drafts {
    padding-bottom: 0.6em;
    border-bottom: 1px solid var(--_line);
  }
  .drafts select {
    flex: 0 1 20em;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    padding: 0.4em 0.4em 0.4em 0.7em;
    border-left: 4px solid var(--_accent);
    background: var(--_raised);
    font-size: 14px;
  }
  .notice.warning {
    border-color: var(--_bad);
  }
  .notice span {
    margin-right: 0.5em;
    overflow-wrap: anywhere;
  }
  @container (width < 420px) {
    .notice span {
      flex-basis: 100%;
    }
  }
  .notice input {
    flex: 1 1 8em;
    width: 0;
    max-width: 19em;
    background: var(--_back);
  }
  .notice button {
    padding-inline: 0.6em;
  }
  .notice button:not(.primary) {
    background: var(--_line);
  }

  .brushes {
    display: flex;
    flex-wrap: wrap;
    gap: min(0.3em, 0.7cqw);
  }
  .brushes button {
    flex: 1;
    flex-direction: column;
    gap: 0.1em;
    padding: 0.3em 1px;
    white-space: nowrap;
    font-size: clamp(9px, 2.9cqw, 13px);
  }
  button canvas {
    width: 32px;
    image-rendering: pixelated;
  }
  .brushes canvas {
    width: min(32px, 9.5cqw);
  }
  .queue button {
    position: relative;
    min-width: var(--_target, 38px);
    padding: 0;
    border-color: transparent;
    background: none;
    box-shadow: none;
  }
  .queue small,
  label {
    color: var(--_dim);
    font-size: 13px;
  }
  .enqueue::after {
    content: '+';
    position: absolute;
    inset: auto 0 0 auto;
    width: 1.2em;
    background: var(--_accent);
    color: var(--_on-accent);
    line-height: 1.2;
  }
  .enqueue + .dequeue {
    margin-left: 0.8em;
  }

  .map {
    position: relative;
    width: min(100%, max(100svh - 240px, 260px) * var(--_aspect));
    margin-inline: auto;
    aspect-ratio: var(--_aspect);
  }
  .map canvas {
    position: absolute;
    width: 100%;
  }
  .field {
    --_rule: #ffffff1c 1px, #0000 0;
    position: absolute;
    display: grid;
    grid-template: repeat(var(--_rows), 1fr) / repeat(var(--_columns), 1fr);
    background: linear-gradient(var(--_rule)), linear-gradient(90deg, var(--_rule));
    background-size: calc(100% / var(--_columns)) calc(100% / var(--_rows));
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .faulty,
  .field:focus-visible .cursor {
    border: 2px solid #fff;
    box-shadow: 0 0 0 2px #000;
  }
  .field .faulty {
    background: #ff203060;
    box-shadow: 0 0 0 3px #ff2030;
  }

  .faults,
  .report {
    padding: 0.5em 0.7em;
    border-left: 4px solid var(--_bad);
    background: var(--_raised);
    font-size: 14px;
  }
  /* In sight while a tall map is painted. */
  .faults {
    position: sticky;
    bottom: 0.3em;
    pointer-events: none;
  }
  .faults p + p {
    margin-top: 0.3em;
  }
  .report {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    border-color: var(--_dim);
    /* For the lines that the outcome adds. */
    scroll-margin-bottom: 4em;
  }
  .report.cleared {
    border-color: var(--_accent);
  }
  .report button {
    flex: none;
    background: var(--_line);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    padding: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }

  textarea {
    display: block;
    font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font-variant-ligatures: none;
    font-weight: 400;
    resize: none;
  }
  .sheet {
    position: relative;
    display: flex;
    max-height: 22em;
    margin-top: 0.2em;
    overflow-y: auto;
    border: 1px solid var(--_dim);
    background: var(--_raised);
    align-items: start;
  }
  .sheet textarea,
  .numbers {
    padding: 6px;
    border: 0;
    line-height: 20px;
  }
  .sheet textarea {
    overflow-y: hidden;
    letter-spacing: 0.2em;
    outline: 0;
  }
  .sheet:focus-within {
    outline: 2px solid var(--_text);
  }
  .numbers {
    display: grid;
    color: var(--_dim);
    font-size: 11px;
    text-align: right;
  }
  .numbers span {
    padding-inline: 0.3em;
  }
  .numbers .current {
    color: var(--_accent);
  }
  .numbers .bad {
    background: #b3203a;
    color: #fff;
  }
  .take-away {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.4em;
  }
  .take-away textarea {
    padding-block: 0;
    font-size: 12px;
    line-height: 21px;
    word-break: break-all;
  }
  .done > :first-child,
  .take-away button:not(.done) > :last-child {
    display: none;
  }

  /* Forced colours drop the shadows, gradients and tints that mark a state. */
  @media (forced-colors: active) {
    button[aria-pressed='true'],
    button[aria-expanded='true'],
    .numbers .current {
      forced-color-adjust: none;
      border-color: Highlight;
      outline-color: CanvasText;
      background: Highlight;
      box-shadow: none;
      color: HighlightText;
    }
    button[aria-disabled='true'] {
      border-color: GrayText;
      color: GrayText;
    }
    select {
      appearance: auto;
      padding-right: 0.6em;
    }
    /* These lie on the map's picture, which keeps its colours. */
    .field,
    .numbers .bad {
      forced-color-adjust: none;
    }
    .field {
      outline-color: CanvasText;
    }
    .numbers .bad {
      background: Mark;
      color: MarkText;
    }
  }
`;

export const STYLES = [panelStyles, own];
