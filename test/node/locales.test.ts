import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { defaultLabelsOf, LEVEL_LABELS } from '../../src/shell/contract/labels.js';
import { localeFor } from '../../src/shell/contract/locale.js';
import { createTranslate } from '../../src/shell/settings/translate.js';

const SOURCE = fileURLToPath(new URL('../../src/', import.meta.url));
const entries = readdirSync(SOURCE).filter((file) => /^(index|arcade-.*)\.ts$/.test(file));
const languages = readdirSync(`${SOURCE}locales`).map((file) => file.replace('.ts', ''));

// Found in the folders, so that a new element or language is checked with no change here.
const { outputFiles } = await build({
  stdin: {
    contents: [...entries, ...languages.map((language) => `locales/${language}.ts`)]
      .map((file) => `export * from './${file}';`)
      .join('\n'),
    resolveDir: SOURCE,
  },
  bundle: true,
  write: false,
  platform: 'node',
  format: 'esm',
});
const exported = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const SHELL = defaultLabelsOf({ labels: {} });
const tagOf = (className) => className.replace(/\B[A-Z]/g, '-$&').toLowerCase();

/** A game, a race or a room leaves to `shell` whatever it words in the same way, and the editor the faults of levels. */
function ownLabelsOf({ defaultLabels }) {
  const shared = 'keySpace' in defaultLabels ? SHELL : LEVEL_LABELS;
  return Object.fromEntries(
    Object.entries(defaultLabels).filter(([key, text]) => text !== shared[key]),
  );
}

const ENGLISH = Object.fromEntries([
  ['shell', SHELL],
  ...Object.entries(exported)
    .filter(([, element]) => element.defaultLabels)
    .map(([name, element]) => [tagOf(name), ownLabelsOf(element)]),
]);

const slotsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const absent = (from, keysOf) => Object.keys(keysOf).filter((key) => !(key in from));

for (const language of languages) {
  describe(`the locale ${language}`, () => {
    const locale = localeFor(language);
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();

    it('has a part for the shell and for each element', () => {
      assert.deepEqual(Object.keys(locale).sort(), Object.keys(ENGLISH).sort());
    });

    for (const [part, english] of Object.entries(ENGLISH)) {
      const labels = locale?.[part] ?? {};

      it(`has every key of ${part}, and no other`, () => {
        assert.deepEqual(
          { lacks: absent(labels, english), adds: absent(english, labels) },
          { lacks: [], adds: [] },
        );
      });

      it(`keeps the values and lines of ${part} in every plural form`, () => {
        for (const [key, label] of Object.entries(labels)) {
          if (!(key in english)) continue;
          const { by, ...forms } = typeof label === 'string' ? { other: label } : label;
          const slots = slotsOf(english[key]);
          if (by) assert.ok(slots.includes(`{${by}}`), `${key} is chosen by ${by}`);
          for (const [category, text] of Object.entries(forms)) {
            assert.ok(pluralCategories.includes(category), `${key} has a form for ${category}`);
            assert.ok(text.trim(), `${key} is empty`);
            assert.deepEqual([key, slotsOf(text)], [key, slots]);
            assert.equal(text.split('\n').length, english[key].split('\n').length, key);
          }
        }
      });
    }
  });
}

describe('a plural', () => {
  const said = (language, part, key, name, counts) => {
    const translate = createTranslate(localeFor(language)[part], {}, language, assert.fail);
    return counts.map((count) => translate(key, { [name]: count }).replace(/\s/g, ' '));
  };

  it("follows its language's rule for 0", () => {
    const lives = (language) => said(language, 'shell', 'lives', 'lives', [0, 1, 2]);
    assert.deepEqual(lives('fr'), ['0 vie', '1 vie', '2 vies']);
    assert.deepEqual(lives('es-MX'), ['0 vidas', '1 vida', '2 vidas']);
  });

  it('takes `other` for a category that it has no form for', () => {
    assert.deepEqual(said('fr', 'arcade-leaderboard', 'players', 'total', [1, 1e6]), [
      '1 joueur',
      '1 000 000 joueurs',
    ]);
  });
});
