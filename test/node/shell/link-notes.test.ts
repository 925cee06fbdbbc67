import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readNotes, writeNotes } from '../../../src/shell/contract/links.js';

const sent = (name) => readNotes(writeNotes({ name, tick: 0 })).name;

test('a name from any country arrives as it was typed', () => {
  for (const name of ['Zoë', "O'Neil-Ng Jr.", '山田 太郎', 'علی‌رضا', 'हिन्दी', '👩‍🚀', 'a&at=9+%<b>'])
    assert.deepEqual(readNotes(writeNotes({ name, tick: 75 })), { name, tick: 75 });
});

test('a link with no name and no tick ends with its replay', () => {
  assert.equal(writeNotes({ name: ' \n', tick: 0 }), '');
  assert.deepEqual(readNotes('ArcRabc'), { name: '', tick: 0 });
});

test('a name loses controls, turned text and piles of accents, and is cut to 24 characters', () => {
  assert.equal(sent('  Ann\u202e\n\u0000Lee\ud800 '), 'Ann Lee');
  assert.equal(sent(`e${'\u0301'.repeat(50)}`), `e${'\u0301'.repeat(3)}`);
  assert.equal(readNotes(`&by=${'x'.repeat(900_000)}`).name, 'x'.repeat(24));
  assert.equal(readNotes(`&by=${'%F0%9F%98%80'.repeat(99)}`).name, '😀'.repeat(24));
});

test('notes survive what chat and mail programs do to a link', () => {
  assert.deepEqual(readNotes('"x&by%3DAnn&at%253D60".'), { name: 'Ann', tick: 60 });
  assert.deepEqual(readNotes('x&by=Ann%C3'), { name: 'Ann', tick: 0 });
  assert.equal(readNotes('x&at=-5').tick, 0);
});

test('any name is written with no mark that a chat program would drop', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string(), (one, other) => {
      assert.match(writeNotes({ name: other + one, tick: 0 }), /^(&by=[a-z\d%]+)?$/i);
    }),
    { seed: 1 },
  );
});
