/** The pages' markup and files. test/site/served-pages.test.mjs uses them in a browser. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { defineGame } from 'arcade-elements/headless';
import { build } from 'esbuild';
import { WORDS } from '../dist/pages/words.js';
import { newFile } from './programs.mjs';
import { assertRefused, CONFIG, open } from './support.mjs';

const ROOT = path.resolve(import.meta.dirname, '../..');
const database = () => `file:${newFile('db')}`;
const withBoard = (fields) => ({ boards: { a: { game: 'just-dig', period: 'day', ...fields } } });
const pictureIn = ({ body }) => /"og:image" content="(.*?)"/.exec(body)?.[1];
const filesIn = ({ body }) =>
  [...body.matchAll(/(?:src|href)="(?!data:)(.*?)"/g)].map(([, at]) => at);

test("a board's title stays text, on its page and in its preview", async (context) => {
  const { get } = await open(context, database(), { config: withBoard({ title: '<b>"A" & B' }) });
  const title = '&lt;b&gt;&quot;A&quot; &amp; B';
  const { body } = await get('/boards/a/play');
  for (const part of [`<h1>${title}</h1>`, `<title>${title}<`, `"og:title" content="${title}"`])
    assert.ok(body.includes(part), part);
  assert.ok((await get('/')).body.includes(`<h2>${title}</h2>`));
  assert.equal((await get('/boards/b/play')).status, 404);
});

test('every address in a page leads somewhere, under a base path too', async (context) => {
  const options = { config: undefined, basePath: '/api', adminToken: 'sesame' };
  const { get } = await open(context, database(), options);
  const play = 'boards/deep-miner/play';
  for (const page of ['', `${play}?lang=zh-TW`, `${play}/`, 'admin', 'admin/']) {
    const files = filesIn(await get(`/api/${page}`));
    assert.ok(files.length >= 3);
    for (const file of files) {
      const { pathname } = new URL(file, `http://scores.test/api/${page}`);
      assert.equal((await get(pathname)).status, 200, `${page}: ${file}`);
    }
  }
  for (const page of ['/api', '/api/', `/api/${play}`])
    assert.match(pictureIn(await get(page)), /^http:\/\/scores\.test\/api\/assets\/[\w-]+\.jpg$/);
});

test('thirty people behind one address load the play page at once, with no config', async (context) => {
  const { get } = await open(context, database(), { config: undefined });
  async function visit() {
    const page = await get('/boards/just-dig/play?lang=de');
    const files = filesIn(page).map((file) => get(file.replace('../..', '')));
    return [page, ...(await Promise.all(files))].map(({ status }) => status);
  }
  const statuses = await Promise.all(Array.from({ length: 30 }, visit));
  assert.deepEqual(statuses.flat(), Array(150).fill(200));
});

test("a preview's picture has the address that a proxy names", async (context) => {
  const { get } = await open(context, database());
  const proxied = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'example.com, inner' };
  for (const page of ['/', '/boards/daily/play'])
    for (const prefix of ['/games', 'games/'])
      assert.equal(
        pictureIn(await get(page, { ...proxied, 'X-Forwarded-Prefix': prefix })),
        'https://example.com/games/assets/digger-game.jpg',
      );
  assert.match(pictureIn(await get('/', { 'X-Forwarded-Host': 'a b' })), /^http:\/\/scores\.test/);
});

test("a page is in the visitor's language, for each of the elements' locales", async (context) => {
  const { get } = await open(context, database());
  const locales = readdirSync(path.join(ROOT, 'src/locales')).map((file) => path.parse(file).name);
  assert.deepEqual(Object.keys(WORDS).sort(), ['en', ...locales].sort());
  for (const [query, accepted, tag, locale] of [
    ['', 'it, de-CH;q=0.8, en;q=0.5', 'de-CH', 'de'],
    ['', 'en;q=0.2, zh-HK', 'zh-HK', 'zh-Hant'],
    ['', 'fr;q=0, *, constructor, "><', 'en', undefined],
    ['?lang=pt_br', 'ja', 'pt-BR', 'pt'],
    ['?lang=%22', 'zh-CN', 'zh-CN', 'zh'],
  ]) {
    const { body } = await get(`/boards/daily/play${query}`, { 'Accept-Language': accepted });
    assert.deepEqual(
      [/lang="(.*?)"/.exec(body)[1], /locales\/(.*?)\.js/.exec(body)?.[1]],
      [tag, locale],
    );
    assert.ok(body.includes(WORDS[locale ?? 'en'].day));
  }
});

test('a script is sent zipped, is not sent twice, and no other file is sent', async (context) => {
  const { get, app } = await open(context, database());
  const { body, headers } = await get('/assets/just-dig.js');
  const asking = { headers: { 'Accept-Encoding': 'br, gzip' } };
  const zipped = await app.fetch(new Request('http://scores.test/assets/just-dig.js', asking));
  assert.equal(String(gunzipSync(await zipped.arrayBuffer())), body);
  const again = await get('/assets/just-dig.js', { 'If-None-Match': headers.get('ETag') });
  assert.deepEqual([again.status, again.headers.get('Cache-Control')], [304, 'no-cache']);
  for (const name of ['..%2Findex.js', 'locales/..%2F..%2Findex.js', 'constructor'])
    assertRefused(await get(`/assets/${name}`), 404, 'not-found');
});

test('with origins, its own pages get in behind a proxy, and only listed ones frame them', async (context) => {
  const config = { ...CONFIG, origins: ['https://example.com'] };
  const { get, post } = await open(context, database(), { config });
  const ticket = (headers) =>
    post('/boards/daily/tickets', '', { Origin: 'https://play.test', ...headers });
  for (const headers of [{ 'Sec-Fetch-Site': 'same-origin' }, { 'X-Forwarded-Host': 'play.test' }])
    assert.equal((await ticket(headers)).status, 201);
  for (const headers of [{}, { 'Sec-Fetch-Site': 'same-site' }, { 'X-Forwarded-Host': 'test' }])
    assertRefused(await ticket(headers), 403, 'other-origin');
  const policy = (await get('/boards/daily/play')).headers.get('Content-Security-Policy');
  assert.match(policy, /frame-ancestors 'self' https:\/\/example\.com$/);
  assertRefused(await get('/admin'), 404, 'not-found');
});

test("a page says when the game is a host's own, or a score needs an account", async (context) => {
  const own = defineGame({ name: 'just-dig', rules: 1, start: () => ({}), step() {} });
  const config = { boards: { ...CONFIG.boards, ...withBoard().boards } };
  const { get } = await open(context, database(), { config, games: [own], jwtSecret: 'secret' });
  const { body } = await get('/boards/a/play');
  assert.ok(body.includes(WORDS.en.ownGame));
  assert.doesNotMatch(body, /<just-dig|just-dig\.j/);
  assert.ok((await get('/boards/daily/play')).body.includes(WORDS.en.accounts));
});

test('a bundle of the server starts, and serves the pages if both packages are beside it', async () => {
  const folder = newFile('host');
  const modules = path.join(folder, 'node_modules');
  const contents = `import { createLeaderboard } from 'arcade-leaderboard';
    createLeaderboard({ database: ${JSON.stringify(database())}, adminToken: 'a', onError() {} }).then(async (app) => {
      for (const route of ['health', 'boards/just-dig/play', 'assets/just-dig.js', 'admin'])
        console.log((await app.fetch(new Request('http://host.test/' + route), { address: '::1' })).status);
      await app.close();
    });`;
  const external = ['arcade-elements', 'libsql', 'piscina', 'pg'];
  const outfile = path.join(folder, 'host.mjs');
  const banner = {
    js: "import { createRequire as make } from 'node:module'; const require = make(import.meta.url);",
  };
  await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    format: 'esm',
    external,
    banner,
    outfile,
  });
  mkdirSync(modules);
  const install = (name) =>
    symlinkSync(path.join(ROOT, 'node_modules', name), path.join(modules, name), 'junction');
  const statuses = () =>
    spawnSync(process.execPath, [outfile], { encoding: 'utf8' }).stdout.split(/\s/, 4).join();
  external.forEach(install);
  assert.equal(statuses(), '200,200,200,500');
  install('arcade-leaderboard');
  assert.equal(statuses(), '200,200,200,200');
});
