/** `npm run games`: writes all that follows from src/games/list.json and each game's about.json. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { format } from 'oxfmt';
import { fail, ROOT } from './commands.mjs';

const BEGIN = '// From src/games/list.json, by `npm run games`.';
const END = '// End of the list.';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const games = JSON.parse(read('src/games/list.json')).map((folder) => ({
  folder,
  ...JSON.parse(read(`src/games/${folder}/about.json`)),
}));
const each = (write) => games.map(write).join('\n');

function withList(file, list) {
  const text = read(file);
  return `${text.slice(0, text.indexOf(BEGIN))}${BEGIN}\n${list}\n${text.slice(text.indexOf(END))}`;
}

const entryOf = ({ folder, tag, element }) => `${BEGIN}
import { ${element} } from './games/${folder}/element.js';
import { register } from './shell/register.js';

register('${tag}', ${element});

export { ${element} };

declare global {
  interface HTMLElementTagNameMap {
    '${tag}': ${element};
  }
}`;

function packageJson() {
  const manifest = JSON.parse(read('package.json'));
  for (const { tag } of games) {
    manifest.exports[`./${tag}`] = { types: `./dist/${tag}.d.ts`, default: `./dist/${tag}.js` };
    manifest.sideEffects = [...new Set([...manifest.sideEffects, `./dist/${tag}.js`])];
  }
  return JSON.stringify(manifest, null, 2);
}

const LISTS = {
  'src/index.ts': each(({ tag, element }) => `export { ${element} } from './${tag}.js';`),
  'src/headless.ts': each(
    ({ folder, headless, view }) =>
      `export { ${headless} } from './games/${folder}/game.js';\nexport type { ${view} } from './games/${folder}/sim/index.js';`,
  ),
  'src/auto.ts': `const BOARDS: Readonly<Record<string, Board>> = {\n${each(
    ({ tag, size, isScrolling }) =>
      `'${tag}': { aspect: ${size.join(' / ')}${isScrolling ? ', isScrolling: true' : ''} },`,
  )}\n};`,
  'demo/scripts/games.js': `export const GAMES = ${JSON.stringify(
    games.map(({ tag, headless, showcase }) => ({ tag, headlessName: headless, ...showcase })),
  )};`,
  'leaderboard/src/pages/built-in-games.ts': `export const LOOKS: Readonly<Record<string, Look>> = {\n${each(
    ({ tag, showcase: { title, accent } }) => `'${tag}': ${JSON.stringify({ title, accent })},`,
  )}\n};`,
  'test/games.ts': `${each(({ folder, headless }) => `import { gameModule as ${headless} } from '../src/games/${folder}/element.js';`)}

export const LISTED = [${each(({ headless, tests }) => `{ name: '${headless}', gameModule: ${headless}, ...${JSON.stringify(tests)} },`)}];`,
};

const files = {
  ...Object.fromEntries(games.map((game) => [`src/${game.tag}.ts`, entryOf(game)])),
  ...Object.fromEntries(Object.entries(LISTS).map(([file, list]) => [file, withList(file, list)])),
  'package.json': packageJson(),
};

for (const [file, text] of Object.entries(files)) {
  const filepath = path.join(ROOT, file);
  const { code: tidy, errors } = await format(file, text, JSON.parse(read('.oxfmtrc.json')));
  if (errors.length > 0) fail(`${file} would not parse: ${errors[0].message}`);
  if (existsSync(filepath) && read(file) === tidy) continue;
  if (process.argv.includes('--check')) fail(`${file} is stale. Run "npm run games".`);
  writeFileSync(filepath, tidy);
}
