import { css } from 'lit';
import { panelStyles } from '../shell/ui/styles/panel.js';
import { formStyles } from './form.js';

const own = css`
  :host {
    max-width: 36rem;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.2em 1em;
  }
  .title {
    font-size: 1.2em;
    font-weight: 800;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .facts,
  small,
  thead {
    color: var(--_dim);
    font-size: 13px;
    font-weight: 600;
    letter-spacing: 0;
    text-transform: none;
  }
  .note {
    padding: 0.5em 0.8em;
    border-left: 4px solid var(--_dim);
    background: var(--_raised);
  }
  .note.good {
    border-color: var(--_accent);
  }
  .note.bad {
    border-color: var(--_bad);
  }
  /* Still there for a screen reader, which hears only changes to what it already knows. */
  .note:not(.said) {
    position: absolute;
    padding: 0;
    border: 0;
  }

  .name-form,
  .watching {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6em;
    padding: 0.8em;
    /* The stepped rim of a game's cards. The border shows only in forced colours. */
    border: 1px solid transparent;
    box-shadow:
      3px 0 var(--_accent),
      0 3px var(--_accent),
      -3px 0 var(--_accent),
      0 -3px var(--_accent);
    scroll-margin: 1em;
  }
  .watching {
    align-items: center;
  }
  .watching span {
    flex: 1 1 8em;
    max-height: 3.75em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .own-score b {
    font-size: 1.7em;
  }
  .field {
    flex: 1 1 10em;
    font-size: 13px;
  }
  .consent {
    font-size: 13px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.3em 0.4em;
    text-align: left;
  }
  thead th {
    font-weight: inherit;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 2px solid var(--_raised);
  }
  tbody .after-gap {
    border-top: 4px dotted var(--_line);
  }
  tbody th {
    width: 100%;
    /* The cell takes what the other columns leave, however wide its name is. */
    max-width: 0;
    font-weight: 600;
  }
  bdi {
    display: -webkit-inline-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    max-width: 100%;
    overflow: hidden;
    overflow-wrap: anywhere;
    vertical-align: bottom;
  }
  [aria-current] {
    background: color-mix(in srgb, var(--_accent) 18%, var(--_back));
  }
  /* Still there when a visitor's own colours replace the background. */
  [aria-current] > :first-child {
    border-left: 3px solid;
  }
  .score {
    text-align: right;
  }
  td.score {
    font-weight: 800;
    white-space: nowrap;
  }
  .replay {
    padding-block: 0.15em;
    text-align: right;
    white-space: nowrap;
  }
  .replay button {
    min-height: var(--_target, 32px);
    margin-left: 0.25em;
    padding: 0 0.5em;
    font-size: 13px;
  }
  .rank {
    display: inline-block;
    min-width: 1.75em;
    padding: 0.25em;
    text-align: center;
  }
  .rank-1,
  .rank-2,
  .rank-3 {
    box-shadow:
      inset 0 -0.2em #0004,
      inset 0 2px #fff8;
    color: #1a1020;
    font-weight: 800;
  }
  .rank-1 {
    background: #ffd23f;
  }
  .rank-2 {
    background: #d3d9e8;
  }
  .rank-3 {
    background: #e39a5c;
  }
  .last {
    padding-top: 0.8em;
    border-top: 1px solid var(--_line);
  }
  .last .title {
    font-size: 0.9em;
  }

  .condition {
    display: grid;
    justify-items: center;
    gap: 0.8em;
    padding: 1em;
    color: var(--_dim);
    text-align: center;
  }
  .podium {
    display: flex;
    align-items: end;
    gap: 3px;
  }
  .podium i {
    width: 2em;
    height: 1.6em;
    background: var(--_line);
  }
  .podium :nth-child(2) {
    height: 2.4em;
  }
  .shown .podium :nth-child(2) {
    background: var(--_accent);
  }
  .podium :nth-child(3) {
    height: 1em;
  }

  @container (width < 440px) {
    .replay span {
      display: none;
    }
    .replay button {
      min-width: var(--_target, 32px);
      margin-left: 0;
      border: 0;
      background: none;
      box-shadow: none;
    }
  }
  /* The name needs the room more than a thumb does. */
  @container (width < 350px) {
    th,
    td,
    .replay button {
      padding-inline: 0.15em;
    }
    .replay button {
      min-width: 32px;
    }
  }
`;

export const STYLES = [panelStyles, formStyles, own];
