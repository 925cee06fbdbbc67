import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { writeMap } from '../../src/core/levels.js';
import { SUPPORTED_GAMES } from '../../src/editor/games.js';
import { Draft } from '../../src/editor/draft.js';
import { digger, justDig, qbert } from '../../src/headless.js';
import { acceptedMaps } from './random-levels.js';

const SEEDED = { seed: 19, numRuns: 300 };

for (const board of SUPPORTED_GAMES) {
  const { game, format, sim } = board;
  const maps = board.builtIn();
  const [first, second] = [maps[0], maps[5]].map(writeMap);
  const clean = `${first}\n\n${second}`;
  const read = (levels) => game.verify(game.start({ seed: 1, levels }).exportReplay()).levels;
  const withLine = (number, change) =>
    clean
      .split('\n')
      .flatMap((line, at) => (at + 1 === number ? change(line) : line))
      .join('\n');

  describe(`the levels of ${sim.name}`, () => {
    it('take every map that the editor offers', () => {
      const all = [board.blank, ...maps].map(writeMap).join('\n\n');
      assert.equal(read(all), all);
    });

    it('are the same however they were typed', () => {
      for (const typed of [
        `\n${clean.replace(/^/gm, '\t    ')}\n  `,
        `\ufeff${clean.replaceAll('\n', '  \r\n')}\r\n`,
        clean.replaceAll('\n', '\r'),
        clean.toUpperCase(),
        clean.replace('\n\n', '\n\n \n\n\n'),
        clean.replaceAll('\n', '\n\n'),
        `Level one: mop on\n${first}\n\n## *Second* map\n\n${second}`,
        `Level 1\n${first}\nLevel 2\n${second}`,
        `\`\`\`text\n${clean}\n\`\`\``,
        clean.replaceAll('...', '…'),
        clean.replace(/\S/g, '$&\u00a0'),
      ])
        assert.equal(read(typed), clean, typed);
    });

    it('are the same after their lines were joined or split', () => {
      const all = [board.blank, ...maps].map(writeMap).join('\n\n');
      const joined = all.replaceAll('\n', ' ');
      const packed = all.replaceAll('\n', '');
      const texts = [joined, packed, all.replaceAll('\n\n', '\n'), all.replaceAll('\n\n', ' ')];
      for (let width = 40; width <= 120; width++)
        texts.push(
          joined.replace(new RegExp(`(.{1,${width}})( +|$)`, 'g'), '    $1\r\n'),
          ...[joined, packed].map((text) => text.replace(new RegExp(`.{${width}}`, 'g'), '$&\n')),
        );
      for (const text of texts) assert.equal(read(text), all, text);
    });

    it('are never shifted to make a short row and a long one fit', () => {
      const rows = clean.split('\n');
      const uneven = rows.with(1, rows[1].slice(1)).with(2, `${rows[2]}.`);
      const moved = rows.toSpliced(1, 1).toSpliced(-2, 0, rows[1]);
      for (const text of [uneven.join('\n'), uneven.join(' '), moved.join('\n')])
        assert.throws(() => read(text), RangeError, text);
    });

    it('are painted in a draft whose lines were joined', () => {
      const draft = new Draft(format, clean.replaceAll('\n', ' '));
      draft.select(1);
      draft.paint(0, '*');
      assert.equal(draft.text, `${first}\n\n*${second.slice(1)}`);
    });

    it('are refused with a label and its values', () => {
      assert.throws(() => read(withLine(3, (line) => line.slice(1))), {
        name: 'RangeError',
        label: 'faultRow',
        values: { line: 3, found: format.columns - 1, wanted: format.columns },
      });
    });

    it('are refused with the line and the cause', () => {
      const next = first.split('\n').length + 2;
      for (const [text, message] of [
        [withLine(3, (line) => line.slice(1)), `line 3: this row has ${format.columns - 1} cells`],
        [
          withLine(next, (line) => `${line}.`),
          `line ${next}: this row has ${format.columns + 1} cells`,
        ],
        [withLine(4, (line) => `x${line.slice(1)}`), 'line 4: “x” is not one of'],
        [withLine(4, () => 'no row at all'), 'line 4: '],
        [withLine(2, () => []), `line 1: this map has ${format.rows - 1} rows`],
        [withLine(2, (line) => [line, line]), `line 1: this map has ${format.rows + 1} rows`],
        [`${first}\n\nThe end`, 'no map follows'],
        [Array(51).fill(first).join('\n\n'), 'more than 50 maps'],
        [' ', 'line 1: there is no map'],
        ['.'.repeat(1e6), 'over 100000 characters'],
      ])
        assert.throws(
          () => read(text),
          (error) => error instanceof RangeError && error.message.includes(message),
          message,
        );
    });

    it('give nothing but a RangeError for any text, and a clean text reads as itself', () => {
      const edits = fc.array(
        fc.tuple(
          fc.nat(clean.length),
          fc.nat(30),
          fc.oneof(
            fc.string({ unit: 'binary' }),
            fc.constantFrom('\n', '\n\n', '+', '\n+n\n', '#', 'n'),
          ),
        ),
        { maxLength: 4 },
      );
      const property = fc.property(edits, (changes) => {
        const text = changes.reduce(
          (each, [at, cut, put]) =>
            each.slice(0, at) + put + each.slice(at + (cut % 3 ? put.length : cut)),
          clean,
        );
        let levels;
        try {
          levels = read(text);
        } catch (error) {
          return assert.match(String(error), /^RangeError: levels, line \d+: [^{]/);
        }
        assert.equal(read(levels), levels);
      });
      fc.assert(property, SEEDED);
    });

    it('are laid as written whatever the seed, in order and then again', () => {
      const boardOf = (seed, startStage, levels = clean) => {
        const { tunnels, emeralds, gems, bags, rocks, critters, queue } = game
          .start({ seed, startStage, levels })
          .observe();
        const places = (things) => things?.map(({ x, y, kind }) => [x, y, kind]);
        return { tunnels, emeralds, gems, queue, things: [bags, rocks, critters].map(places) };
      };
      assert.deepEqual(boardOf('a', 1), boardOf('b', 3));
      assert.deepEqual(boardOf('a', 2), boardOf('b', 1, second));
      assert.notDeepEqual(boardOf('a', 1), boardOf('a', 2));
    });

    it('are played by both pilots and by chance, at random, and their replays verify', () => {
      let cleared = 0;
      for (const [index, levels] of acceptedMaps(board, 24).entries()) {
        const run = game.start({ seed: index, levels, startStage: 1 + (index % 2) * 9 });
        const pilot = game.pilot({ skill: index % 4 ? 'basic' : 'expert' });
        const input = () => (index % 3 ? pilot.act(run) : ((run.tick * 7919) >> 17) % 32);
        while (!run.over && run.tick < 1200)
          cleared += run.step(input()).filter(({ type }) => type === 'stageclear').length;
        const verified = game.verify(run.exportReplay());
        assert.deepEqual([verified.levels, verified.score], [levels, run.score]);
      }
      assert.ok(cleared > 0);
    });

    it('keep their titles in a draft, through painting, removing and undoing', () => {
      const typed = `One\r\n${first}\n\nTwo\n${second}`;
      const draft = new Draft(format, typed);
      draft.select(1);
      for (const cell of [0, 1]) draft.paint(cell, '*', 'one stroke');
      assert.equal(draft.text, `One\n${first}\n\nTwo\n**${second.slice(2)}`);
      draft.select(0);
      draft.removeMap();
      assert.equal(draft.text, `Two\n**${second.slice(2)}`);
      draft.undo();
      draft.undo();
      assert.deepEqual([draft.text, draft.canUndo], [typed, false]);
      draft.redo();
      assert.match(draft.text, /Two\n\*\*/);
    });
  });
}

it("each game's own rules for a map are refused by name", () => {
  const [diggerMap, digMap] = SUPPORTED_GAMES.map(({ blank }) => writeMap(blank));
  const withRow = (map, number, row) =>
    map
      .split('\n')
      .map((line, at) => (at + 1 === number ? row : line))
      .join('\n');
  for (const [game, levels, message] of [
    [digger, diggerMap.replace('*', '.'), /line 1: .*no emerald/],
    [digger, diggerMap.replace('##', '.#'), /line 1: monsters have no way in/],
    [digger, diggerMap.replace('###', '#$#'), /line 10: a bag stands on the start/],
    [
      digger,
      withRow(withRow(diggerMap, 2, '$'.repeat(15)), 4, '$'.repeat(15)),
      /line 4: .*more than 20 bags/,
    ],
    [justDig, digMap.replace('n', '#'), /no critter/],
    [justDig, digMap.replace('#', '.'), /line 1: the start/],
    [justDig, withRow(digMap, 3, '....n......'), /line 3: .*under 5 cells/],
    [justDig, withRow(digMap, 5, 'ooooooooooo'), /line 9: rocks leave no way/],
    [justDig, withRow(digMap, 11, 'nnnnn......'), /line 11: too many critters/],
    [justDig, withRow(digMap, 8, '....o......'), /line 8: this rock needs dirt/],
    [justDig, `${digMap}\n+${'n'.repeat(21)}`, /line 14: the queue has more than 20/],
    [justDig, `${digMap}\n+ n x`, /line 14: “x”/],
    [qbert, diggerMap, /plays its own/],
  ])
    assert.throws(() => game.start({ seed: 1, levels }), message);
});
