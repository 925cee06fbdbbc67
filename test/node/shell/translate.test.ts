import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTranslate } from '../../../src/shell/settings/translate.js';

for (const language of ['en', 'en-IN', 'de', 'ar-EG']) {
  test(`numbers small and large are written as ${language} writes them`, () => {
    const translate = createTranslate({}, {}, language, assert.fail);
    for (const number of [0, 7, -7, 0.5, 999, 1000, -1000, 1234567])
      assert.equal(translate(number), number.toLocaleString(language));
  });
}
