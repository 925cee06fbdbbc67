/** Makes demo-static from demo and a built dist. Every address in it is relative, unless SITE_URL is set. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { GAMES } from '../demo/scripts/games.js';
import { digger } from '../dist/headless.js';
import { fail, ROOT } from './commands.mjs';

const SOURCE = path.join(ROOT, 'demo');
const OUTPUT = path.join(ROOT, 'demo-static');
const COMMON_CONTROLS = { Pause: ['P'], 'Hand over to the AI': ['I'] };
/** A shared link drops the query that set its run's options, so it needs `open-links` to be raced. */
const SHARING = 'share open-links';
const CABINET = `ai overlay muted no-storage touch="off" ${SHARING}`;

/** Where the site will be served. Most chat programs want a preview's address in full. */
const { SITE_URL = '' } = process.env;
if (SITE_URL && !(/^https?:/.test(SITE_URL) && URL.canParse(SITE_URL)))
  fail('SITE_URL must be an address such as https://example.com/arcade/.');

const each = (items, write) => items.map(write).join('\n');

const escape = (code) => code.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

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

const tabsFor = (game, suffix) =>
  each(GAMES, ({ tag, title }) => link(`${tag}${suffix}.html`, title, tag === game.tag, 'button'));

const gamePages = GAMES.map((game) => ({
  ...game,
  file: `${game.tag}.html`,
  kind: 'game',
  bundle: game.tag,
  game: `<${game.tag} ${SHARING}></${game.tag}>`,
  tabs: tabsFor(game, ''),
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
  tabs: tabsFor(game, '-daily'),
}));

/** A minute of the basic pilot, which a newcomer has a chance against. */
function playRival() {
  const run = digger.start({ seed: 'rival', pace: 'relaxed', timeLimit: 60 });
  const pilot = digger.pilot({ skill: 'basic' });
  while (!run.over) run.step(pilot.act(run));
  return run;
}

const rival = playRival();
const race = {
  file: 'race.html',
  address: `race.html#arcade=${rival.exportReplay()}`,
  kind: 'race',
  bundle: 'digger-game',
  title: 'Challenge a friend',
  pitch: 'Race a minute of Digger that came in a link, then send a run of your own.',
  game: `<digger-game time-limit="60" ${SHARING}></digger-game>`,
};

const roomPages = GAMES.map((game) => ({
  ...game,
  file: `${game.tag}-room.html`,
  kind: 'room',
  bundle: 'auto',
  title: `${game.title}, live`,
  pitch: 'Create a room, send the link, and race each other on the same board.',
  tabs: tabsFor(game, '-room'),
}));

const together = {
  file: 'together.html',
  kind: 'together',
  bundle: 'all',
  title: 'Play together',
  pitch: 'Share one keyboard with a friend, or take on the AI.',
  race: race.address,
  room: roomPages[0].file,
};

const recipe = readFileSync(path.join(ROOT, 'stories/recipes/bean-rush.html'), 'utf8');
const brand = {
  file: 'brand.html',
  kind: 'brand',
  picture: 'brand',
  bundle: 'digger-game',
  title: 'Make it yours',
  pitch: 'Bean Rush is Digger with a skin, a logo and new words, for a coffee shop we made up.',
  recipe,
  source: escape(`<script src="dist/cdn/digger-game.js"></script>\n\n${recipe}`),
};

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
  title: 'Builder',
  pitch: 'Put your brand on a game, and take it away as one file.',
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

/** The games of demo/examples that are made with the kit. */
const KIT_GAMES = [
  { name: 'snake', title: 'Snake', file: 'kit.html', accent: '#a5e857' },
  { name: 'breakout', title: 'Breakout', file: 'kit-breakout.html', accent: '#ff8fb1' },
];

const kitPages = KIT_GAMES.map((game) => {
  const rules = readFileSync(path.join(SOURCE, 'examples', game.name, 'rules.js'), 'utf8');
  return {
    ...game,
    kind: 'kit',
    tag: `${game.name}-game`,
    pitch: `This ${game.title} is under 200 lines: its rules, its pilot and its picture.`,
    game: `<${game.name}-game ${SHARING}></${game.name}-game>`,
    rules: escape(rules.slice(rules.indexOf(`export const ${game.name}`))),
    tabs: each(KIT_GAMES, ({ file, title }) => link(file, title, file === game.file, 'button')),
  };
});

const cabinetOf = (page) =>
  fill('cabinet', { ...page, game: `<${page.tag} ${CABINET}></${page.tag}>` });

const home = {
  file: 'index.html',
  kind: 'home',
  bundle: 'all',
  title: 'An arcade in one tag',
  pitch: 'Four games for any page, with touch, sound and an AI you can watch think.',
  cabinets: each(gamePages, cabinetOf),
  room: roomPages[0].file,
  race: race.address,
  scoreToBeat: rival.score.toLocaleString('en'),
  daily: dailyPages[0].file,
  brandLogo: recipe.match(/<svg slot="logo"[^]*?<\/svg>/)[0],
  kitCabinets: each(kitPages, cabinetOf),
};

/** Few and short, so that all of them show on the narrowest phone. The home page leads to the rest. */
const NAVIGATION = {
  Play: gamePages[0],
  Together: together,
  Daily: dailyPages[0],
  Editor: editor,
  Builder: builder,
};

/** The example as it stands, with the kit's script in place of the package. */
function copyExample({ name }) {
  const [from, to] = [path.join(SOURCE, 'examples', name), path.join(OUTPUT, name)];
  mkdirSync(to);
  for (const file of ['rules.js', `${name}.js`]) {
    const code = readFileSync(path.join(from, file), 'utf8');
    writeFileSync(path.join(to, file), code.replace(/arcade-elements\/\w+/g, '../dist/cdn/kit.js'));
  }
  if (existsSync(path.join(from, 'assets')))
    cpSync(path.join(from, 'assets'), path.join(to, 'assets'), { recursive: true });
}

function assetsOf({ kind, bundle }) {
  const [style, script] = [`styles/${kind}.css`, `scripts/${kind}.js`];
  const has = (file) => existsSync(path.join(SOURCE, file));
  return [
    has(style) && `<link rel="stylesheet" href="${style}" />`,
    bundle && `<script src="dist/cdn/${bundle}.js" defer></script>`,
    // These two pages have no replay player to save a clip from.
    !['home', 'contest'].includes(kind) &&
      '<script src="dist/cdn/clips.js" type="module"></script>',
    has(script) && `<script src="${script}" type="module"></script>`,
  ]
    .filter(Boolean)
    .join('\n');
}

function previewOf({ tag = 'digger-game', picture = tag }) {
  const file = `pictures/${picture}.jpg`;
  return SITE_URL ? new URL(file, SITE_URL.replace(/\/?$/, '/')).href : file;
}

function writePage(page) {
  const navigation = each(Object.entries(NAVIGATION), ([word, { file, address = file, kind }]) =>
    link(address, word, kind === page.kind),
  );
  const content = fill(page.kind, page);
  writeFileSync(
    path.join(OUTPUT, page.file),
    fill('layout', {
      ...page,
      assets: assetsOf(page),
      preview: previewOf(page),
      navigation,
      content,
    }),
  );
}

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT);
for (const asset of ['icon.svg', 'pictures', 'scripts', 'styles'])
  cpSync(path.join(SOURCE, asset), path.join(OUTPUT, asset), { recursive: true });
cpSync(path.join(ROOT, 'leaderboard/pictures'), path.join(OUTPUT, 'pictures'), { recursive: true });
cpSync(path.join(ROOT, 'dist/cdn'), path.join(OUTPUT, 'dist/cdn'), { recursive: true });
[
  home,
  ...gamePages,
  ...dailyPages,
  ...roomPages,
  race,
  together,
  brand,
  editor,
  ...kitPages,
  builder,
].forEach(writePage);
KIT_GAMES.forEach(copyExample);
writePage({
  file: 'contest.html',
  kind: 'contest',
  title: 'Run a contest',
  pitch: 'Rank everyone on one table, and draw the winner of a prize.',
  daily: dailyPages[0].file,
});
console.log('Wrote demo-static.');
