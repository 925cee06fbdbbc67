import { css } from 'lit';

export const medalStyles = css`
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.3em;
    height: 2.3em;
    margin: 2px;
    --_rim: #f5b935;
    background: #3a2a66;
    box-shadow:
      2px 0 var(--_rim),
      0 2px var(--_rim),
      -2px 0 var(--_rim),
      0 -2px var(--_rim);
    forced-color-adjust: none;
  }
  .medal .badge {
    width: 88%;
    height: 88%;
  }
  .locked .medal {
    --_rim: var(--_line);
    background: var(--_raised);
  }
  .locked .badge {
    filter: grayscale(1);
    opacity: 0.4;
  }

  .notice-medal {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    overflow: hidden;
    color: var(--_accent);
  }
  .notice-medal .medal {
    font-size: 0.75em;
    animation: beckon 0.6s 3;
  }
  .notice-medal .stat > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .notice-medal b {
    font-size: 1em;
    line-height: 1.2;
  }
  /* A phone has room for the name only beside the score, the clock and the lives. */
  @container frame (width < 520px) {
    .hud .notice-medal ~ :is(.stat, .count):not(.clock, :last-child) {
      display: none;
    }
  }

  .new-medals,
  .new-medals > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.5em;
    font-size: 0.94em;
  }
  .new-medals .medal {
    font-size: 0.85em;
  }
  .new-medals small,
  .streak {
    color: var(--_accent);
  }
  .next-goal {
    justify-self: center;
    max-width: 24em;
    font-size: 0.88em;
    font-weight: 400;
  }
  .next-goal small,
  .unlocks > small {
    font-size: 0.8em;
    font-weight: 800;
    letter-spacing: 0.08em;
    text-transform: uppercase;
    color: var(--_dim);
  }

  .medals-dialog {
    scroll-padding-top: 4em;
  }
  .medals-dialog .card {
    width: 36em;
    text-align: left;
  }
  .sheet-head {
    /* Close stays in reach while the list scrolls. */
    position: sticky;
    top: -0.4em;
    z-index: 1;
    margin-block: -0.3em;
    padding-block: 0.3em;
    background: var(--_back);
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  .sheet-head small {
    font-size: 0.6em;
    letter-spacing: 0;
    text-transform: none;
    white-space: nowrap;
    color: var(--_dim);
  }
  .medals-dialog ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14em, 100%), 1fr));
    gap: 0.5em 1em;
    padding: 0;
  }
  .medals-dialog li {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .medals-dialog li p {
    flex: 1;
    font-size: 0.82em;
    font-weight: 400;
    line-height: 1.2;
    color: var(--_dim);
  }
  .medals-dialog li b {
    display: block;
    font-size: 1.1em;
    color: var(--_text);
  }
  .meter {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: 0.9em;
  }
  .meter::before {
    content: '';
    width: 6em;
    height: 4px;
    background: linear-gradient(90deg, var(--_accent) calc(100% * var(--_share)), var(--_line) 0);
  }
  .unlocks,
  .unlocks > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.4em;
  }
  .unlocks > small {
    margin-right: 0.3em;
  }
  .unlocks.practice > div {
    display: grid;
    flex: 1 1 15em;
    grid-template-columns: repeat(auto-fill, minmax(var(--_target, 2.2em), 1fr));
  }
  .unlocks.collection > div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6em, 1fr));
    align-items: start;
    width: 100%;
    text-align: center;
  }
  .unlocks button {
    padding: 0.2em 0.4em;
    background: var(--_raised);
  }
  .unlocks [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px;
    color: var(--_accent);
  }
  .unlocks .badge {
    width: 2em;
    height: 2em;
  }
  .unlocks button small {
    display: flex;
    align-items: center;
  }
  .collection span {
    display: grid;
    justify-items: center;
    font-size: 0.85em;
  }
`;
