import { css } from 'lit';

/** The replay's player, and what a race and a link add to the other screens. */
export const replayStyles = css`
  /* The player takes two rows, and the place of any pads. */
  .layout.watching {
    --_row: max(2.2em, var(--_target, 24px));
    --_footer: calc(2 * var(--_row) + 0.2em);
    --_below: 0px;
    --_beside: 0px;
  }
  .player {
    grid-area: footer;
    display: grid;
    grid-template: var(--_row) var(--_row) / minmax(0, 1fr) auto auto auto;
    align-items: center;
    column-gap: 0.6em;
    padding: 0.1em min(0.6em, 1.5cqw);
  }
  .player .tools {
    grid-column: 1 / -1;
    display: flex;
  }
  .posts {
    display: flex;
  }
  .posts:not(:has(button)) {
    margin-left: -0.6em;
  }
  .player .tool.rate {
    width: 3.4em;
    margin-right: auto;
  }
  .player .tools .tool:first-child {
    color: var(--_accent);
  }
  .elapsed {
    min-width: 4.4em;
    text-align: center;
    white-space: nowrap;
  }
  .elapsed b {
    font-size: 1em;
  }
  .elapsed small {
    letter-spacing: 0;
    text-transform: none;
  }

  /* The slider is only the thumb. Its middle travels from half a thumb in to half a thumb short. */
  .timeline {
    --_thumb: 1.1em;
    position: relative;
    height: 100%;
  }
  .timeline::before {
    content: '';
    position: absolute;
    inset: calc(50% - 0.15em) calc(var(--_thumb) / 2);
    background: linear-gradient(
      90deg,
      var(--_accent) calc(100% * var(--_at)),
      var(--_line) 0
    ) !important;
    forced-color-adjust: none;
  }
  .timeline i {
    position: absolute;
    left: calc(var(--_thumb) / 2 + (100% - var(--_thumb)) * var(--_at));
    translate: -50%;
    forced-color-adjust: none;
  }
  .timeline .stage {
    top: calc(50% - 0.5em);
    height: 1em;
    border-left: 2px solid;
    color: var(--_text);
  }
  .timeline .death {
    bottom: calc(50% + 0.25em);
    width: 0.75em;
    height: 0.6em;
    background: #ff4d6d !important;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .timeline input {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    appearance: none;
    background: none;
    outline-offset: -2px;
    cursor: pointer;
    touch-action: none;
  }
  .timeline ::-webkit-slider-thumb {
    border-radius: 0;
    appearance: none;
    width: var(--_thumb);
    height: var(--_thumb);
    border: 0.2em solid var(--_accent);
    background: var(--_text);
  }
  .timeline ::-moz-range-thumb {
    border-radius: 0;
    box-sizing: border-box;
    width: var(--_thumb);
    height: var(--_thumb);
    border: 0.2em solid var(--_accent);
    background: var(--_text);
  }

  .held {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .held span {
    display: grid;
    grid-template-areas: '. up .' 'left down right';
    gap: 1px;
  }
  .diagonal .held span {
    grid-template-areas: 'up right' 'left down';
  }
  .held .up {
    grid-area: up;
  }
  .held .left {
    grid-area: left;
  }
  .held .down {
    grid-area: down;
  }
  .held .right {
    grid-area: right;
  }
  .held i {
    display: flex;
    padding: 0.15em;
    background: var(--_raised);
    color: var(--_dim);
    font-size: 0.6em;
  }
  .held .action {
    font-size: 0.9em;
  }
  .held .on {
    background: var(--_accent);
    color: var(--_on-accent);
    outline: 1px solid;
  }
  @container frame (width < 460px) {
    .held:has(+ .posts button) {
      display: none;
    }
  }
  @container frame (width < 340px) {
    .player .fullscreen:has(+ .close) {
      display: none;
    }
  }

  .lead b,
  .verdict {
    color: #ff8fa3;
  }
  .lead.ahead b,
  .verdict.ahead {
    color: #7dffb0;
  }
  .verdict {
    font-weight: 800;
  }
  .challenge b {
    margin-left: 0.2em;
    color: var(--_accent);
    font-size: 1.3em;
  }
  .challenge small {
    display: block;
    font-weight: 400;
  }
  .extras {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.6em;
    margin-block: -0.3em;
    font-size: 0.92em;
  }
  .extras button {
    padding: 0.3em 0.5em;
  }
  @media (hover: hover) {
    .extras button:hover {
      background: var(--_raised);
    }
  }
  .extras .glyph {
    color: var(--_accent);
  }
  .sender {
    display: block;
    overflow: hidden;
    color: var(--_accent);
  }
  .share-dialog .card {
    width: 28em;
  }
  .share-dialog input {
    flex: 1;
    padding: 0 0.4em;
    border: 1px solid var(--_line);
    background: var(--_raised);
    color: inherit;
    /* iOS zooms the page for anything smaller. */
    font-size: 16px;
    font-weight: 400;
    user-select: text;
    -webkit-user-select: text;
  }
`;
