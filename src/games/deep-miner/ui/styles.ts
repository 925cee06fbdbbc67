import { css } from 'lit';

export const STYLES = css`
  .hud {
    position: relative;
  }
  .dials {
    position: absolute;
    z-index: 1;
    top: 100%;
    left: calc(50% - var(--_board) / 2);
    display: grid;
    gap: 0.15em;
    margin: 0.6em;
    padding: 0.35em 0.55em;
    font-size: max(0.8em, 10px);
  }
  .depth {
    inset: 100% calc(50% - var(--_board) / 2) auto auto;
    gap: 0;
    text-align: right;
  }
  .depth b {
    font-size: 1.4em;
  }
  .depth small,
  .shop small {
    font-size: max(0.78em, 10px);
    font-weight: 600;
    color: var(--_dim);
  }
  .layout:has(.screen, .demo) .dials,
  .layout:has(.panel) .hud {
    visibility: hidden;
  }
  .gauge {
    --_fill: #ffb534;
    display: grid;
    grid-template-columns: auto min(6em, 12cqw) minmax(1.9em, auto);
    align-items: center;
    justify-content: start;
    gap: 0.35em;
  }
  .gauge .badge {
    width: 1.15em;
    height: 1.15em;
  }
  .hull {
    --_fill: #5fdc9f;
  }
  .cargo {
    --_fill: #8fe3ff;
  }
  .gauge.warns {
    --_fill: #ff5c54;
  }
  .gauge i {
    position: relative;
    height: 0.6em;
    background: linear-gradient(
      90deg,
      var(--_fill) calc(var(--_full) * 100%),
      var(--_line) 0
    ) !important;
  }
  .fuel i::after {
    content: '';
    position: absolute;
    inset: -0.25em auto -0.25em calc(var(--_mark) * 100%);
    border-left: 2px solid;
    outline: 1px solid var(--_back);
  }

  /* The rig is in the middle of the board. */
  .banner {
    align-self: end;
    margin-bottom: 0.5em;
  }
  .headline {
    font-size: 1.25em;
  }

  /* The logo and the shop stand in the sky, and menus on the ground, to leave the rig in view. */
  .title::before,
  .title::after,
  .panel::before,
  .layout:has(.won) .over::after {
    margin: 0;
  }
  .title .logo {
    flex-basis: min(7.6em, 26cqw);
    margin-bottom: auto;
  }
  /* Continue takes a row, which would push the goal onto the rig. Its player knows the goal. */
  @container frame (width < 460px) {
    /* Clear of the record, however wide a host's logo is. */
    .title .logo {
      max-width: calc(100% - 11em);
    }
    .title:has(.buttons > :nth-child(3)) .goal {
      visibility: hidden;
    }
  }
  @container frame (aspect-ratio <= 4 / 5) {
    /* There is sky enough under the record. */
    .touch .title {
      grid-row-start: board;
    }
    .touch .title .buttons {
      margin-top: 0;
      padding-top: 0;
    }
  }
  .layout:has(.title, .panel, .won)::after {
    content: none;
  }

  .panel {
    gap: 0;
  }
  .shop {
    width: 33em;
    gap: min(0.7em, 1.2cqw);
    padding: min(1em, 1.8cqw);
  }
  .till {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.3em;
    text-align: left;
  }
  .till p {
    display: grid;
  }
  .shop-keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0.8em;
    padding-inline: 0.5em;
  }
  .shop-keys > span {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .shop .heading {
    font-size: 1.2em;
  }
  .shop .cash {
    text-align: right;
  }
  /* In columns, because up and down walk through the buttons. */
  .offers {
    display: grid;
    grid: repeat(3, 1fr) / auto-flow 1fr;
    gap: inherit;
  }
  .offers button {
    display: grid;
    grid-template: 'icon name name' 'icon gain gain' 'icon pips price' / auto 1fr auto;
    gap: 0 0.5em;
    padding: min(0.5em, 0.8cqw) 0.6em;
    background: var(--_raised);
    box-shadow: inset 0 -0.2em #0004;
    text-align: left;
    outline-offset: -2px;
  }
  .offers .badge {
    grid-area: icon;
    font-size: min(1.7em, 4.6cqw);
  }
  .offers span {
    grid-area: name;
  }
  .offers small {
    grid-area: gain;
  }
  .offers b {
    color: var(--_accent);
  }
  .offers i {
    --_pip: min(0.7em, 2cqw);
    width: calc(var(--_levels) * var(--_pip));
    height: 0.45em;
    background: linear-gradient(
      90deg,
      var(--_accent) calc(var(--_level) * var(--_pip)),
      var(--_line) 0
    ) !important;
    /* Chrome before 120 knows only the prefixed name. */
    -webkit-mask: linear-gradient(90deg, #000 75%, #0000 0) 0 / var(--_pip);
    mask: linear-gradient(90deg, #000 75%, #0000 0) 0 / var(--_pip);
  }
  .offers [aria-disabled='true'] {
    background: none;
    box-shadow: inset 0 0 0 1px var(--_line);
    cursor: default;
  }
  .offers [aria-disabled='true'] :is(span, b) {
    color: var(--_dim);
  }
  .offers :focus {
    outline: 2px solid;
  }

  /* A bar's background is its reading, so it outlasts a visitor's own colours. */
  .gauge i,
  .offers i {
    forced-color-adjust: none;
  }
  @media (forced-colors: active) {
    .gauge i,
    .offers i {
      --_fill: CanvasText;
      --_accent: CanvasText;
      --_line: color-mix(in srgb, CanvasText 25%, Canvas);
      color: CanvasText;
    }
    .warns i {
      --_fill: #ff5c54;
    }
    .offers button {
      border: 1px solid;
    }
    .offers [aria-disabled='true'] {
      border-style: dashed;
      color: GrayText;
    }
  }

  @container frame (width < 440px) {
    .captioned:not(.touch, .bare) .dials {
      margin-top: 1.8em;
    }
  }
  @container frame (width < 340px) {
    .offers {
      font-size: 11px;
    }
    .layout:not(.touch) .legend {
      display: none;
    }
  }
`;
