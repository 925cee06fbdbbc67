/** Makes demo-static from demo and a built dist. Every address in it is relative. */
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { GAMES } from '../demo/scripts/games.js';
import { ROOT } from './commands.mjs';

const SOURCE = path.join(ROOT, 'demo');
const OUTPUT = path.join(ROOT, 'demo-static');
const COMMON_CONTROLS = { Pause: ['P'], 'Hand over to the AI': ['I'] };
/** A shared link drops the query that set its run's options, so it needs `open-links` to be raced. */
const SHARING = 'share open-links';
const CABINET = `ai overlay muted no-storage touch="off" ${SHARING}`;

const each = (items, write) => items.map(write).join('\n');

const link = (file, title, isCurrent, kind) =>
  `<a href="${file}"${isCurrent ? ' aria-current="page"' : ''}${kind ? ` class="${kind}"` : ''}>${title}</a>`;

/** A file of demo/pages, with each `{{name}}` replaced. */
function fill(template, values) {
  const text = readFileSync(path.join(SOURCE, 'pages', `${template}.html`), 'utf8');
  return text.replace(/{{(\w+)}}/g, (_, name) => {
    if (!(name in values)) throw new Error(`${template}.html has no value for ${name}.`);
    return values[name];
  });
}

const home = {
  file: 'index.html',
  kind: 'home',
  bundle: 'all',
  title: 'An arcade in one tag',
  pitch:
    'Four arcade games as custom elements, for any page. Each has keyboard, touch and gamepad controls, sound, and an AI whose thinking you can watch.',
  cabinets: each(GAMES, (game) =>
    fill('cabinet', { ...game, game: `<${game.tag} ${CABINET}></${game.tag}>` }),
  ),
};

const gamePages = GAMES.map((game) => ({
  ...game,
  file: `${game.tag}.html`,
  kind: 'game',
  bundle: game.tag,
  game: `<${game.tag} ${SHARING}></${game.tag}>`,
  controls: each(
    Object.entries({ ...game.controls, ...COMMON_CONTROLS }),
    ([job, keys]) => `<dt>${job}</dt><dd>${each(keys, (key) => `<kbd>${key}</kbd>`)}</dd>`,
  ),
}));

const dailyPages = GAMES.map((game) => ({
  ...game,
  file: `${game.tag}-daily.html`,
  kind: 'daily',
  bundle: 'all',
  title: `Today's ${game.title}`,
  pitch: 'Two minutes on the same board as everyone else. The replay proves your score.',
  game: `<${game.tag} id="game" seed="daily" time-limit="120" no-ai share></${game.tag}>`,
  tabs: each(GAMES, ({ tag, title }) =>
    link(`${tag}-daily.html`, title, tag === game.tag, 'button'),
  ),
}));

/** Each is named in its own language. */
function languageOption(file) {
  const lang = path.basename(file, '.js');
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang);
  return `<option value="${lang}" lang="${lang}">${name[0].toUpperCase()}${name.slice(1)}</option>`;
}

const builder = {
  file: 'builder.html',
  kind: 'builder',
  bundle: 'all',
  title: 'Embed',
  pitch: 'Set up a live game, then copy its snippet.',
  gameOptions: each(GAMES, ({ tag, title }) => `<option value="${tag}">${title}</option>`),
  languageOptions: each(
    readdirSync(path.join(ROOT, 'dist/cdn/locales')).filter((file) => file.endsWith('.js')),
    languageOption,
  ),
};

const editor = {
  file: 'editor.html',
  kind: 'editor',
  bundle: 'arcade-editor',
  title: 'Editor',
  pitch: 'Paint a board, let the AI test it, and send it to a friend as a link.',
};

const snakeRules = readFileSync(path.join(SOURCE, 'examples/snake/rules.js'), 'utf8');
const kit = {
  file: 'kit.html',
  kind: 'kit',
  title: 'Kit',
  pitch: 'This Snake is under 200 lines: its rules, its pilot and its picture.',
  rules: snakeRules
    .slice(snakeRules.indexOf('export const snake'))
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;'),
};

/** The example as it stands, with the kit's script in place of the package. */
function copySnake() {
  mkdirSync(path.join(OUTPUT, 'snake'));
  for (const file of ['rules.js', 'snake.js']) {
    const code = readFileSync(path.join(SOURCE, 'examples/snake', file), 'utf8');
    writeFileSync(
      path.join(OUTPUT, 'snake', file),
      code.replace(/arcade-elements\/\w+/g, '../dist/cdn/kit.js'),
    );
  }
}

function writePage(page) {
  const navigation = each(
    [...gamePages, { ...dailyPages[0], title: 'Daily' }, editor, kit, builder],
    ({ file, title, kind }) =>
      link(file, title, kind === 'daily' ? page.kind === kind : file === page.file),
  );
  const content = fill(page.kind, page);
  const bundle = page.bundle ? `<script src="dist/cdn/${page.bundle}.js" defer></script>` : '';
  writeFileSync(
    path.join(OUTPUT, page.file),
    fill('layout', { ...page, bundle, navigation, content }),
  );
}

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT);
for (const asset of ['icon.svg', 'scripts', 'styles'])
  cpSync(path.join(SOURCE, asset), path.join(OUTPUT, asset), { recursive: true });
cpSync(path.join(ROOT, 'dist/cdn'), path.join(OUTPUT, 'dist/cdn'), { recursive: true });
[home, ...gamePages, ...dailyPages, editor, kit, builder].forEach(writePage);
copySnake();
console.log('Wrote demo-static.');
