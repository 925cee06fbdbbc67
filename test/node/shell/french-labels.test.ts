import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DiggerGame } from '../../../src/digger-game.js';
import { createSay } from '../../../src/shell/settings/say.js';
import { FRENCH } from '../../../stories/french-labels.js';

describe('the story of Digger in French', () => {
  const defaults = DiggerGame.defaultLabels;
  const say = createSay(defaults, FRENCH, 'fr', (key) => assert.fail(`${key} gave no text`));

  it('has a label for every key, and no other', () => {
    assert.deepEqual(Object.keys(FRENCH).sort(), Object.keys(defaults).sort());
  });

  it('shows every value that the English shows', () => {
    for (const [key, english] of Object.entries(defaults))
      for (const [, name] of english.matchAll(/\{(\w+)\}/g))
        assert.match(say(key, { [name]: 37 }), /37/, key);
  });

  it('follows the French rules for plurals and numbers', () => {
    const lives = [0, 1, 2].map((lives) => say('lives', { lives }));
    assert.deepEqual(lives, ['0 vie', '1 vie', '2 vies']);
    assert.match(say('announceWin', { score: 12500 }), /12\s500/);
  });
});
