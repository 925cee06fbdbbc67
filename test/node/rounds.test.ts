import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { deepMiner, digger, Input, justDig, qbert } from '../../src/headless.js';

function playOut(run, player) {
  const events = [];
  while (!run.over) events.push(...run.step(player.act(run)));
  return events;
}

for (const [name, game] of Object.entries({ digger, qbert, deepMiner, justDig })) {
  describe(`a round of ${name}`, () => {
    for (const skill of ['basic', 'expert']) {
      test(`ends on tick 60 × limit, with the ${skill} pilot`, () => {
        const run = game.start({ seed: 'round', timeLimit: 10 });
        const events = playOut(run, game.pilot({ skill }));
        assert.equal(run.tick, 600);
        assert.deepEqual(
          events.filter(({ type }) => type === 'gameover'),
          [{ type: 'gameover', won: false, record: false, reason: 'time' }],
        );
        assert.equal(events.at(-1).type, 'gameover');
      });
    }

    test('keeps its limit in every kind of clone', () => {
      const run = game.start({ seed: 'round', timeLimit: 10, startLives: 9 });
      for (const copy of [run.clone(), run.clone({ luck: 1 })]) {
        playOut(copy, { act: () => Input.None });
        assert.deepEqual([copy.timeLimit, copy.tick], [10, 600]);
      }
    });

    test('starts with the lives asked for', () => {
      const livesWith = (startLives) => game.start({ seed: 'round', startLives }).lives;
      assert.deepEqual([undefined, 1, 9].map(livesWith), [3, 1, 9]);
    });

    test('is ended once by end(), and then steps no more', () => {
      const run = game.start({ seed: 'round' });
      run.step(Input.None);
      const before = run.hash();
      assert.deepEqual(run.end(), { type: 'gameover', won: false, record: false, reason: 'ended' });
      assert.deepEqual([run.over, run.end(), run.step(Input.Up), run.tick], [true, null, [], 1]);
      assert.notEqual(run.hash(), before);
    });

    test('refuses a limit or lives out of range, by name', () => {
      const bad = { timeLimit: [0, 9, 3601, 10.5, '60', NaN], startLives: [0, 10, 1.5, '3', null] };
      for (const [option, values] of Object.entries(bad)) {
        for (const value of values) {
          assert.throws(() => game.start({ seed: 'round', [option]: value }), {
            name: 'RangeError',
            message: new RegExp(`^${option} must be a whole number from`),
          });
        }
      }
    });
  });
}

test("Deep Miner's pilots sell what they have dug before the time is up", () => {
  for (const skill of ['basic', 'expert']) {
    for (const timeLimit of [30, 60, 120]) {
      const run = deepMiner.start({ seed: `sell ${timeLimit}`, timeLimit });
      const pilot = deepMiner.pilot({ skill });
      let lastSale = 0;
      while (!run.over) if (run.step(pilot.act(run))[0]?.type === 'score') lastSale = run.tick;
      assert.ok(run.tick - lastSale < 600, `${skill} last sold at ${lastSale} of ${run.tick}`);
    }
  }
});
