import { css } from 'lit';
import { SHARED_STYLES } from '../race/styles.js';

const frame = css`
  slot {
    --_columns: 1;
  }
  .at-watching slot,
  .big slot {
    display: none;
  }
  /* The board is only a backdrop here, and must not push the card out of view. */
  :is(.at-entry, .at-lobby) ::slotted(*) {
    max-height: min(30em, 70svh);
  }
  .frame:focus-visible:not(.at-playing) {
    outline: none;
  }
  .caption {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    min-width: 0;
    padding: 0 0.4em;
  }
  .caption b {
    color: var(--_accent);
    font-size: 1.2em;
    white-space: nowrap;
  }
  .place {
    color: var(--_accent);
    font-size: 1.3em;
  }
  .place small {
    color: var(--_dim);
    font-size: 0.65em;
  }
  .bar .leads li {
    min-width: 26%;
    font-size: 0.9em;
  }
  .bar .leads span {
    display: block;
  }
  @container (width < 600px) {
    .bar .leads li {
      flex-flow: column;
      gap: 0;
      height: 2.9em;
      font-size: 0.8em;
      line-height: 1.15;
    }
    .bar .leads span {
      max-width: 100%;
      margin: 0;
    }
    .at-watching:not(.big) .caption b,
    .bar .leads .badge {
      display: none;
    }
  }
  .warning {
    display: grid;
    flex: 1;
    align-self: stretch;
    place-content: center;
    padding: 0 0.4em;
    background: #b3203a;
    color: #fff;
    font-size: clamp(0.75em, 2cqw, 1em);
    line-height: 1.1;
    text-align: center;
  }
  .buttons {
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .screen {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const lobby = css`
  form,
  label {
    display: grid;
    gap: 0.2em;
    text-align: start;
  }
  form {
    gap: 0.6em;
  }
  input {
    padding: 0.3em 0.6em;
    border: 1px solid var(--_dim);
    background: var(--_raised);
    user-select: text;
    -webkit-user-select: text;
  }
  [name='code'] {
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5em;
  }
  .at-entry .card {
    width: 25em;
  }
  .problem {
    color: var(--_bad);
  }
  .apart {
    padding-top: 0.8em;
    border-top: 1px solid var(--_line);
  }
  .apart button {
    flex: auto;
  }
  .at-lobby .card {
    width: 27em;
  }
  .lobby,
  .company,
  .invitation div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.5em;
  }
  .invitation {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    gap: 0.8em;
  }
  .invitation div {
    gap: 0.25em;
  }
  .qr {
    width: 100%;
    forced-color-adjust: none;
  }
  .code {
    color: var(--_accent);
    font-size: 1.5em;
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
    user-select: all;
    -webkit-user-select: all;
  }
  .link {
    min-height: 0;
    padding: 0.1em;
    border: 0;
    background: none;
    color: var(--_dim);
    text-align: center;
    text-overflow: ellipsis;
  }
  .address {
    overflow-wrap: anywhere;
  }
  .roster {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: center;
    gap: 0.4em;
    max-height: 8.5em;
    padding: 3px;
    overflow-y: auto;
  }
  .roster li {
    display: flex;
    align-items: center;
    gap: 0.15em;
    max-width: 100%;
  }
  .roster .name {
    max-width: 10em;
  }
  :is(.roster, table) .tool {
    width: 1.7em;
    min-height: 1.7em;
  }
  .own .name {
    outline: 2px solid var(--_text);
    outline-offset: 1px;
  }
  .company .caps {
    justify-content: center;
  }
`;

const standings = css`
  .table {
    max-height: 11em;
    overflow-y: auto;
  }
  table {
    width: 100%;
    border-spacing: 0.3em 0.25em;
    color: inherit;
    font: inherit;
    text-align: end;
  }
  th {
    font-weight: inherit;
    text-align: end;
  }
  th[scope='col'] {
    padding-inline-start: 0.4em;
  }
  th[scope='row'] {
    width: 100%;
    max-width: 0;
    text-align: start;
  }
  /* A player's own row stays in view in a long table. */
  tr.own {
    position: sticky;
    inset-block: 0;
    background: var(--_back);
    box-shadow: 0 0 0 0.25em var(--_back);
  }
  table .name {
    display: block;
    width: fit-content;
    max-width: 100%;
  }
  .results {
    display: grid;
    gap: 0.5em;
  }
  .watch {
    display: grid;
    gap: 0.6em;
  }
  .boards {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
    height: min(100svh - 5em, 100cqw);
  }
  .boards[data-boards='1'] {
    grid-template-columns: minmax(0, 1fr);
  }
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--_raised);
  }
  figcaption {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.15em 0.4em;
  }
  figcaption i {
    font-style: normal;
    color: var(--_dim);
  }
  figcaption > b:last-child {
    margin-inline-start: auto;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .done canvas {
    opacity: 0.5;
  }
  @container (width >= 700px) {
    .watch {
      grid-template-columns: minmax(0, 1fr) 13em;
    }
    .boards,
    .watch .table {
      height: min(100svh - 5em, 56cqw);
      max-height: none;
    }
  }
`;

/** Everything grows with the screen, to be read from the back of a room. */
const bigScreen = css`
  :host(:fullscreen) .frame {
    height: 100%;
    grid-template-rows: auto minmax(0, 1fr);
    border-radius: 0;
  }
  .big .screen {
    background: none;
  }
  @container (width >= 700px) {
    .big.frame {
      --_target: 1.8em;
      font-size: max(15px, min(2.2cqw, 4svh));
    }
    .big :is(.boards, .watch .table) {
      height: min(100svh - 3.6em, 56cqw);
    }
    .big .watch {
      grid-template-columns: minmax(0, 1fr) 15em;
    }
    .big .card {
      width: 100%;
      padding: 0.3em;
      box-shadow: none;
    }
    .big .lobby {
      grid-template-columns: 15em minmax(0, 1fr);
      gap: 1.5em;
    }
    .big .invitation {
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      gap: 0.3em;
    }
    .big .invitation div {
      width: 100%;
      gap: 0.1em;
    }
    .big .qr {
      width: 13em;
    }
    .big .code {
      font-size: 2.45em;
    }
    .big :is(.link, .invitation button) {
      font-size: 0.6em;
    }
    .big .roster {
      height: 10em;
      max-height: none;
    }
    .big .roster:not(.crowd) .name {
      max-width: 16em;
    }
    .big .podium .name {
      padding-inline: 0.25em;
      font-size: 0.9em;
      white-space: normal;
    }
    .big .crowd {
      height: 16.5em;
      font-size: 0.6em;
    }
    .big .results {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, auto);
      align-items: end;
      justify-content: center;
      gap: 2em;
    }
    .big .results .table {
      width: 19em;
      max-height: 14.3em;
    }
  }
`;

export const STYLES = [...SHARED_STYLES, frame, lobby, standings, bigScreen];
