import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortcutLetter } from '../../src/input/keyboard.js';

for (const [name, event, letter] of [
  ['Ctrl+Z on AZERTY', { code: 'KeyW', key: 'z' }, 'z'],
  ['Ctrl+W on AZERTY', { code: 'KeyZ', key: 'w' }, 'w'],
  ['Ctrl+Shift+Z on Dvorak', { code: 'Slash', key: 'Z' }, 'z'],
  ['Ctrl+; on Dvorak', { code: 'KeyZ', key: ';' }, undefined],
  ['Ctrl+Я on a Russian layout', { code: 'KeyZ', key: 'я' }, 'z'],
  ['Command+Υ on a Greek layout', { code: 'KeyY', key: 'υ', ctrlKey: false, metaKey: true }, 'y'],
  ['AltGr+Z on a Polish layout', { code: 'KeyZ', key: 'ż', altKey: true }, undefined],
  ['Z alone', { code: 'KeyZ', key: 'z', ctrlKey: false }, undefined],
]) {
  test(`the shortcut letter of ${name} is ${letter}`, () => {
    assert.equal(shortcutLetter({ ctrlKey: true, ...event }), letter);
  });
}
