/** The code in the README and the manual. */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/commands.mjs';
import { visit } from './pages.mjs';
import { TAGS, writeFiles } from './projects.mjs';

const FENCE = /^( *)```(\w+) *(\S*).*\n([^]*?)^\1```/gm;
const EXTENSIONS = { javascript: 'js', typescript: 'ts' };
const HEAD = '<!doctype html><link rel="icon" href="data:,">';
const ALL_GAMES = '<script src="/dist/cdn/all.js"></script>';

const manual = readdirSync(path.join(ROOT, 'docs'), { recursive: true })
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);

const snippets = ['README.md', ...manual].flatMap((file) => {
  const text = readFileSync(path.join(ROOT, file), 'utf8');
  return [...text.matchAll(FENCE)].map(({ 2: fence, 3: saveAs, 4: code, index }) => {
    const language = EXTENSIONS[fence] ?? fence;
    const line = text.slice(0, index).split('\n').length;
    return {
      language,
      code,
      file,
      saveAs,
      name: `${file.replace(/\W/g, '_')}_${line}.${language}`,
    };
  });
});

export const snippetsIn = (...languages) =>
  snippets.filter(({ language }) => languages.includes(language));

/** A script finds every game registered, and a Digger named `game`. */
async function pageFor({ language, code }, folder) {
  if (language === 'html') {
    return { 'index.html': HEAD + (code.includes('dist/cdn/') ? '' : ALL_GAMES) + code };
  }
  const stdin = { contents: code, resolveDir: folder };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  return {
    'snippet.js': outputFiles[0].text,
    'index.html': `${HEAD}${ALL_GAMES}<digger-game id="game"></digger-game>
      <script type="module" src="snippet.js"></script>`,
  };
}

/** Runs a js or html snippet in the browser, until each game in it has rendered. */
export async function runSnippet(snippet, project) {
  const folder = path.join(project, 'snippets', snippet.name);
  // A fence that names a file is there for the page's other snippets to import.
  const named = snippets.filter(({ file, saveAs }) => saveAs && file === snippet.file);
  writeFiles(folder, Object.fromEntries(named.map(({ saveAs, code }) => [saveAs, code])));
  const mounts = {
    '/': writeFiles(folder, await pageFor(snippet, folder)),
    '/dist/': path.join(project, 'node_modules/arcade-elements/dist'),
    '/node_modules/': path.join(project, 'node_modules'),
  };
  await visit(mounts, async (page) => {
    for (const game of await page.$$([...TAGS, 'snake-game'].join())) {
      await game.scrollIntoView();
      await page.waitForFunction((shown) => shown.shadowRoot?.querySelector('canvas'), {}, game);
    }
  });
}
