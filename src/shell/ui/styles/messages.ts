import { css } from 'lit';

/** What lies over the board during play: a banner, the demo's badge, and the hints. */
export const messageStyles = css`
  .banner,
  .demo {
    grid-area: board;
    z-index: 1;
    place-self: center;
    max-width: 92%;
    padding: 0.35em 0.9em;
    text-align: center;
  }
  .banner {
    pointer-events: none;
    animation: arrive 0.2s;
  }
  .headline small {
    display: block;
    font-size: 0.66em;
    letter-spacing: 0;
    text-transform: none;
    color: var(--_accent);
  }
  .aside {
    align-self: start;
    margin: 0.4em;
    padding-block: 0.2em;
    font-size: 0.9em;
    font-weight: 800;
  }
  .at-bottom {
    align-self: end;
  }
  .aside small {
    font-size: 1em;
    font-weight: 600;
  }
  .aside.count-in {
    margin: 0.5em;
    font-size: 1.6em;
    text-transform: uppercase;
  }
  .aside.count-in small {
    font-weight: 800;
    color: var(--_accent);
  }
  .aside.lesson {
    --_rim: var(--_accent);
    padding-block: 0.35em;
    font-size: 1.05em;
  }
  .warning,
  .cause {
    --_face: #b3203a;
    --_rim: var(--_face);
    color: #fff;
  }
  .demo {
    align-self: start;
    display: flex;
    align-items: center;
    gap: 0.8em;
    margin-top: 0.6em;
    padding: 0.3em 0.3em 0.3em 1em;
    font-size: 0.88em;
  }
  .layout:has(.demo) .aside,
  .layout:has(.panel) :is(.banner, .cues) {
    visibility: hidden;
  }

  .cues {
    grid-area: board;
    position: relative;
    justify-self: center;
    width: var(--_board);
    overflow: clip;
    pointer-events: none;
  }
  .cue {
    position: absolute;
    display: flex;
    align-items: center;
    padding: 0.1em 0.15em;
    translate: -50% -50%;
    --_face: #fff;
    color: #140a2c;
    font-weight: 800;
    animation: beckon 1.2s 20;
  }
  .cue:not(:has(svg, kbd)) {
    display: none;
  }
  .cue kbd {
    height: 1.5em;
    min-width: 1.5em;
    background: none;
    box-shadow: none;
  }
  .cue > svg {
    width: 1.1em;
    height: 1.1em;
  }
  @keyframes beckon {
    50% {
      scale: 1.14;
    }
  }
`;
