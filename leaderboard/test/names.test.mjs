import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nameReader } from '../dist/names.js';

const refusedAmong = (names, config) =>
  names.filter((name) => {
    try {
      return !nameReader(config)(name);
    } catch (error) {
      assert.equal(error.code, 'obscene-name', name);
      return true;
    }
  });

test('real names from many countries pass', () => {
  const names = `Fukuda, Anushka, Analía, Dickinson, Dick van Dyke, Yamashita, Dikshit, Kshitij, Shiting,
    Nigar, Assad, Cassie, Titus, Porntip, Phúc, Dildora, Abbos, Fagan, Cumhur, Cummings, Sexton, Bích Ngọc,
    Fu Ming, Fuk Wing, Niggemann, Cockburn, Hooker, Семен, Semen, A. S. Smith, Player 455, O'Connor,
    श्रीलक्ष्मी वेंकटेश्वरन्, محمد عبد‌الله, สมศักดิ์, 김민준, Þórður`;
  assert.deepEqual(refusedAmong(names.split(/,\s+/)), []);
});

test('an obscenity is refused however it is disguised', () => {
  const names = [
    'sh\u200dit',
    'f\u200cu\ufe0fck',
    'sh\u{e0041}it',
    'shít',
    'ｓｈｉｔ',
    's h i t',
    '$hit',
    'b!tch',
  ];
  names.push('BigShit', 'shit99', 'xxfuckxx', 'fuuuck', 'Bitches', 'Ada the twat', 'asshole');
  assert.deepEqual(refusedAmong(names), names);
});

test("the operator's lists and switch are followed", () => {
  const names = [
    'Twat',
    'shit',
    'SCHEI\u200dSSE 1',
    'Scheissenberg',
    'Rival Inc.',
    'Rival Inca',
    '大笨蛋',
  ];
  const lists = { allow: ['twat'], block: ['scheisse', 'rival inc.', '笨蛋'] };
  assert.deepEqual(refusedAmong(names, lists), ['shit', names[2], 'Rival Inc.', '大笨蛋']);
  assert.deepEqual(refusedAmong(names, { ...lists, filter: false }), [
    names[2],
    'Rival Inc.',
    '大笨蛋',
  ]);
});

test('joined characters that are drawn side by side count one by one', () => {
  const joined = (character, count, joiner = '\u200d') => Array(count).fill(character).join(joiner);
  assert.equal(nameReader()(joined('❤', 24)), joined('❤', 24));
  for (const name of [joined('❤', 100), joined('❤', 25), joined('क', 60, '्'), joined('ᄀ', 60, '')])
    assert.throws(() => nameReader()(name), { code: 'bad-name' });
});

test('a long name is refused before it is normalised', (context) => {
  const read = nameReader();
  const normalize = context.mock.method(String.prototype, 'normalize');
  const tower = `a${'\u0301'.repeat(40_000)}${'\u0316'.repeat(40_000)}`;
  assert.throws(() => read(tower), { code: 'bad-name' });
  assert.equal(normalize.mock.callCount(), 0);
});
