/** The style sheet of the public pages. The admin page adds its own to it. */
import { LOOKS } from './built-in-games.js';

const ACCENTS = Object.entries(LOOKS)
  .map(([tag, { accent }]) => `[data-game='${tag}'] { --accent: ${accent}; }`)
  .join('\n');

export const STYLES = `
:root {
  --night: #0d0a17; --panel: #181329; --line: #372e55;
  --text: #f8f3e9; --dim: #b9b0d4; --accent: #ffd23f;
  color-scheme: dark;
  background: var(--night);
  color: var(--text);
  font: 100%/1.45 ui-rounded, system-ui, sans-serif;
}
${ACCENTS}
*, ::before, ::after { box-sizing: border-box; }
body {
  min-height: 100vh;
  margin: 0;
  padding: 0 max(0.5rem, 50% - 39rem);
  background:
    radial-gradient(50rem 28rem at 12% 0, #7a2cff38, transparent),
    radial-gradient(44rem 26rem at 92% 6rem, #ff3d8124, transparent);
  background-repeat: no-repeat;
  overflow-wrap: anywhere;
}
h1, h2, p, ul { margin: 0; padding: 0; }
h1 { font-size: clamp(1.7rem, 5vw, 2.4rem); font-weight: 900; line-height: 1.1; letter-spacing: -0.02em; }
:focus-visible:not(.stage > *) { outline: 3px solid var(--text); outline-offset: 2px; }
.kind { color: var(--dim); font-size: 0.9rem; font-weight: 600; }
.notice { padding: 0.5rem 0.8rem; border-left: 4px solid var(--accent); background: var(--panel); font-size: 0.9rem; }
.button {
  display: inline-grid; place-items: center; min-height: 2.75rem; padding: 0 1.2rem; border-radius: 10px;
  background: var(--accent); color: var(--night); box-shadow: inset 0 -4px #0003;
  font-weight: 800; text-decoration: none;
}

.play, .alone { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5rem; padding-block: 0.5rem; }
.alone { max-width: 36rem; margin: auto; gap: 1rem; padding-top: 8vh; }
.alone .button { justify-self: start; }
header { display: grid; gap: 0.4rem; }
header h1 { color: var(--accent); }
.stage > * {
  --arcade-accent: var(--accent);
  max-height: max(calc(100svh - 3.25rem), 300px);
  border-radius: 12px;
  box-shadow: 0 0 0 1px var(--line), 0 0 5rem -2rem var(--accent);
}
.stage > :not(:defined) { display: block; height: 80vh; }
arcade-leaderboard { --arcade-accent: var(--accent); --arcade-background: var(--panel); width: 100%; margin-inline: auto; }
@media not ((min-width: 60rem) and (min-aspect-ratio: 1)) {
  .play hgroup { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: center; gap: 0 0.7rem; text-align: center; }
  .play h1 { font-size: 1.25rem; line-height: 1.4; }
}
/* A phone on its side needs its whole height for the game, so the title follows it. */
@media (max-height: 30rem) and (max-width: 59.99rem) {
  .stage { order: -1; }
  .stage > * { max-height: max(calc(100svh - 1rem), 280px); }
}
@media (min-width: 60rem) and (min-aspect-ratio: 1) {
  .play {
    grid-template: 'stage head' auto 'stage board' 1fr / minmax(0, 1fr) 24rem;
    align-items: start; gap: 1rem 2rem; padding: 1.5rem 1rem;
  }
  .stage { position: sticky; top: 1.5rem; grid-area: stage; }
}

.list { display: grid; gap: 1.5rem; max-width: 62rem; margin: auto; padding: clamp(1.25rem, 6vh, 4rem) 0.5rem; }
.list ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); gap: 1.25rem; list-style: none; }
.card {
  display: grid; grid-template: auto 1fr / minmax(0, 1fr) auto; align-items: center; height: 100%; overflow: hidden;
  border: 1px solid var(--line); border-radius: 14px; background: var(--panel); color: inherit; text-decoration: none;
}
.card:hover { border-color: var(--accent); }
.card img { grid-column: 1 / -1; width: 100%; height: auto; }
.card :is(hgroup, .button) { grid-row: 2; margin: 0.8rem 1rem; }
.card h2 { font-size: 1.2rem; line-height: 1.2; }
`;
