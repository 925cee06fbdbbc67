/** The baseline: Chrome's offline runner as a page would get it from npm, React included. */
import path from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from './cdn.js';

export const DINOSAUR = 'chrome-dinosaur';

/** A tag, so that it is mounted as the games are. With `ai` it jumps, which also starts it again. */
const SOURCE = `
  import { createElement } from 'react';
  import Dinosaur from 'react-chrome-dino';
  import { createRoot } from 'react-dom/client';

  function jump() {
    for (const type of ['keydown', 'keyup'])
      document.dispatchEvent(new KeyboardEvent(type, { keyCode: 32 }));
  }
  customElements.define('${DINOSAUR}', class extends HTMLElement {
    connectedCallback() {
      createRoot(this).render(createElement(Dinosaur));
      if (this.hasAttribute('ai')) setInterval(jump, 800);
    }
  });`;

/** The path of its script, minified as the games' are. */
export function buildDinosaur(): string {
  const outfile = path.join(ROOT, `.cache/${DINOSAUR}.js`);
  buildSync({ stdin: { contents: SOURCE, resolveDir: ROOT }, outfile, bundle: true, minify: true });
  return outfile;
}
