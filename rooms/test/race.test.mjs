/** The rules of a race, with the time given by hand. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deepMiner, digger, Input, justDig, qbert } from 'arcade-elements/headless';
import fc from 'fast-check';
import { breakout } from '../../demo/examples/breakout/rules.js';
import { readCode } from '../../dist/room/protocol.js';
import { ShownRun } from '../../dist/room/shown-run.js';
import { Race } from '../dist/race.js';
import { textOf } from './support.mjs';

const OPTIONS = { seed: 'room', pace: 'standard', timeLimit: 10 };
const [START, END] = [3000, 13_000];

function raceOf(game, count = 2) {
  const players = Array.from({ length: count }, (_, at) => ({
    id: at + 1,
    name: `P${at + 1}`,
    total: 5,
  }));
  return new Race(1, game, OPTIONS, players, 0);
}

function playedByPilot(game) {
  const [run, pilot, inputs] = [game.start(OPTIONS), game.pilot({ skill: 'basic' }), []];
  while (!run.over) run.step(inputs[inputs.push(pilot.act(run)) - 1]);
  return { inputs, score: run.score };
}

function send(race, id, inputs, now = END) {
  for (let from = 0; from < inputs.length; from += 6)
    assert.equal(race.receive(id, from, textOf(inputs.slice(from, from + 6)), now), undefined);
}

const held = (ticks) => textOf(Array(ticks).fill(Input.Up));
const ticksOf = (race, id) =>
  digger.verify(race.finish().find((each) => each.id === id).replay).ticks;

for (const [name, game] of Object.entries({ digger, qbert, deepMiner, justDig, breakout })) {
  describe(`a race of ${name}`, () => {
    it('gives the score that the player saw, with a replay that verifies', () => {
      const [race, { inputs, score }] = [raceOf(game, 1), playedByPilot(game)];
      send(race, 1, inputs);
      assert.ok(race.isOver(END));
      const [standing] = race.finish();
      const played = game.verify(standing.replay);
      assert.deepEqual([standing.score, standing.total], [score, score + 5]);
      assert.deepEqual([played.score, played.player, played.seed], [score, 'human', 'room']);
    });

    it('has a replay that verifies, whatever numbers come as inputs', () => {
      const check = (inputs) => {
        const race = raceOf(game, 1);
        send(
          race,
          1,
          inputs.flatMap((input) => Array(10).fill(input)),
        );
        const [{ score, replay }] = race.finish();
        assert.equal(game.verify(replay).score, score);
      };
      fc.assert(fc.property(fc.array(fc.integer(), { maxLength: 60, size: 'max' }), check), {
        seed: 1,
        numRuns: 30,
      });
    });
  });
}

describe('inputs', () => {
  it('may be two seconds ahead of the clock, and no more', () => {
    const race = raceOf(digger);
    assert.equal(race.receive(1, 0, held(121), START), 0);
    assert.equal(race.receive(1, 0, held(120), START), undefined);
    assert.equal(race.receive(1, 120, held(1), START), 120);
    assert.equal(ticksOf(race, 1), 120);
  });

  it('count until five seconds after the end', () => {
    const race = raceOf(digger);
    race.receive(1, 0, held(60), END + 5000);
    assert.equal(race.isOver(END + 5000), false);
    race.receive(1, 60, held(60), END + 5001);
    assert.equal(race.isOver(END + 5001), true);
    assert.equal(ticksOf(race, 1), 60);
  });

  it('are played once though they come twice, and cannot change the past', () => {
    const race = raceOf(digger);
    race.receive(1, 0, held(30), END);
    race.receive(1, 20, textOf(Array(20).fill(Input.Left)), END);
    assert.equal(race.introduce(1, END).inputs, held(30) + textOf(Array(10).fill(Input.Left)));
  });

  it('are refused whole if they are damaged, too many or leave a gap', () => {
    const race = raceOf(digger);
    for (const [from, text] of [
      [0, `${held(5)}!`],
      [0, 'BA'],
      [0, 'B____________B'],
      [0, held(301)],
      [1, held(5)],
    ])
      assert.equal(race.receive(1, from, text, END), 0, text);
    assert.equal(race.receive(99, 0, held(5), END), undefined);
    assert.deepEqual([ticksOf(race, 1), ticksOf(race, 2)], [0, 0]);
  });
});

describe('standings', () => {
  const { inputs, score } = playedByPilot(digger);

  it('share a rank, keep whoever left, and lose whoever was removed', () => {
    const race = raceOf(digger, 4);
    for (const id of [2, 3, 4]) send(race, id, inputs);
    race.dropOut(3, true);
    race.dropOut(4, false);
    assert.deepEqual(
      race.finish().map(({ id, rank }) => [id, rank]),
      [
        [2, 1],
        [3, 1],
        [1, 3],
      ],
    );
  });

  it('are told once for each change', () => {
    const race = raceOf(digger);
    send(race, 2, inputs);
    assert.deepEqual([race.takeChanges(END), race.takeChanges(END)], [[[2, score, true]], []]);
  });

  it('show a player the nearest rival, and a spectator the four leaders', () => {
    const race = raceOf(digger, 6);
    for (const id of [5, 6]) send(race, id, inputs.slice(0, -6));
    for (const id of [6, 99]) race.introduce(id, END);
    assert.deepEqual(
      race.takeShown(6).map(([id]) => id),
      [5],
    );
    assert.deepEqual(
      race.takeShown(99).map(([id]) => id),
      [5, 6, 1, 2],
    );
    assert.deepEqual(race.takeShown(99)[0], [5, '']);
  });
});

it("a spectator's board keeps its painter through a slow frame, but not through a long absence", () => {
  let painters = 0;
  const state = { tick: 0, over: false };
  const shown = new ShownRun(1, {
    follow: () => ({ state, step: () => (state.tick++, []) }),
    createPainter: () => (painters++, { draw: () => 'canvas' }),
  });
  function paintersAfter(ticks) {
    shown.add(held(ticks));
    do shown.advance(0.1);
    while (!shown.isCaughtUp);
    shown.paint(0.1);
    return painters;
  }
  assert.deepEqual([6, 180, 180, 3600].map(paintersAfter), [1, 1, 1, 2]);
});

it('a code is read as people type and paste it', () => {
  for (const text of [
    'cdf 347',
    ' CDF-347\n',
    'ｃｄｆ３４７',
    '“CDF\u00a0347”\u200b',
    'https://a.example/p#room=cdf347).',
    '#/x?room%3DCDF347',
  ])
    assert.equal(readCode(text), 'CDF347', text);
});
