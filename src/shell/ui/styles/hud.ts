import { css } from 'lit';

/** The readouts above the board. */
export const hudStyles = css`
  .hud {
    grid-area: hud;
    display: flex;
    align-items: center;
    gap: min(1.3em, 3cqw);
    padding: 0.15em 0.8em 0;
    white-space: nowrap;
  }
  .cabinet:has(.help-sheet) .hud {
    visibility: hidden;
  }
  .stat {
    display: grid;
    line-height: 1.05;
  }
  .stat small {
    font-size: max(0.62em, 9px);
    letter-spacing: 0.1em;
    text-transform: uppercase;
    color: var(--_dim);
  }
  .stat b,
  .count b {
    font-size: 1.2em;
  }
  .score {
    min-width: 3.6em;
    color: var(--_accent);
  }
  .best {
    margin-right: auto;
  }
  .leads b {
    color: var(--_accent);
    transform-origin: left;
    animation: beckon 0.6s 4;
  }
  .count {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  /* The record makes way, so that a score of six digits still fits. */
  @container frame (width < 340px) {
    .hud .extra,
    .cabinet:not(.at-title) .best {
      display: none;
    }
    .score {
      margin-right: auto;
    }
  }
`;
