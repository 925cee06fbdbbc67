/** Holds the manual's tables against custom-elements.json, in both directions. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

interface Named {
  name: string;
}

interface Declaration {
  tagName?: string;
  attributes?: Named[];
  members?: (Named & { kind: 'field' | 'method' })[];
  events?: Named[];
  slots?: Named[];
  cssParts?: Named[];
  cssProperties?: Named[];
}

const read = (file: string): string =>
  readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8');

const { modules } = JSON.parse(read('custom-elements.json')) as {
  modules: { declarations: Declaration[] }[];
};

const GAME_PAGES = ['reference', 'theming'];
const OTHER_PAGES: Record<string, string[]> = {
  'arcade-leaderboard': ['leaderboard'],
  'arcade-editor': ['levels'],
  'arcade-race': ['together'],
  'arcade-room': ['rooms'],
};

const declaredBy = (element: Declaration): Record<string, Named[] | undefined> => ({
  Attribute: element.attributes,
  Property: element.members?.filter(({ kind }) => kind === 'field'),
  Method: element.members?.filter(({ kind }) => kind === 'method'),
  Event: element.events,
  Slot: element.slots?.filter(({ name }) => name),
  Part: element.cssParts,
  'Custom property': element.cssProperties,
});

const cellsOf = (line: string): string[] =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());

/** Each as its kind, its names and the rest. The kind heads the table, or has a column. */
function rowsOf(page: string): string[][] {
  return (read(`docs/${page}.md`).match(/(^\|.*\n)+/gm) ?? []).flatMap((table) => {
    const [[heading], , ...rows] = table.trim().split('\n').map(cellsOf);
    return heading === 'Kind' ? rows : rows.map((row) => [heading, ...row]);
  });
}

/** A row whose meaning begins "Only `tag`" is for that element alone. */
function documented(tag: string, wanted: string): string[] {
  return (OTHER_PAGES[tag] ?? GAME_PAGES)
    .flatMap(rowsOf)
    .filter(([kind, , meaning]) => {
      return kind === wanted && (/^Only `(.+?)`/.exec(meaning)?.[1] ?? tag) === tag;
    })
    .flatMap(([, names]) => [...names.matchAll(/`([\w-]+)[^`]*`/g)].map(([, name]) => name));
}

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

for (const element of modules.flatMap(({ declarations }) => declarations)) {
  const { tagName } = element;
  if (!tagName) continue;
  test(`the manual lists all that ${tagName} has, and nothing else`, () => {
    for (const [kind, declared = []] of Object.entries(declaredBy(element))) {
      const listed = documented(tagName, kind);
      if (kind === 'Property') listed.push(...documented(tagName, 'Attribute').map(propertyOf));
      assert.deepEqual(
        { [kind]: listed.sort() },
        { [kind]: declared.map(({ name }) => name).sort() },
      );
    }
  });
}
