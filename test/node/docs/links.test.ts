import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const ROOT = new URL('../../../', import.meta.url);
const MANUAL = readdirSync(new URL('docs', ROOT), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => new URL(`docs/${file}`, ROOT));
const README = new URL('README.md', ROOT);
const PAGES = [README, new URL('CONTRIBUTING.md', ROOT), ...MANUAL];

const proseOf = (page: URL): string => readFileSync(page, 'utf8').replace(/^ *```[^]*?```/gm, '');

const linksOf = (page: URL): URL[] =>
  [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/(?<=\]\()[^)\s]+|(?<=<img src=")[^"]+/g),
  ]
    .map(([address]) => new URL(address, page))
    .filter(({ protocol }) => protocol === 'file:');

/** As GitHub makes them from headings. */
const anchorsOf = (page: URL): string[] =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );

const isBroken = (link: URL): boolean =>
  !existsSync(link) || (link.hash !== '' && !anchorsOf(link).includes(link.hash));

for (const page of PAGES) {
  test(`every link and anchor in ${page.href.slice(ROOT.href.length)} leads somewhere`, () => {
    assert.deepEqual(linksOf(page).filter(isBroken).map(String), []);
  });
}

test('the README leads to every page of the manual', () => {
  const reached = linksOf(README).map(({ pathname }) => pathname);
  assert.deepEqual(MANUAL.filter(({ pathname }) => !reached.includes(pathname)).map(String), []);
});
