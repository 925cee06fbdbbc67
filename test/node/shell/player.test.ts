/** What a player is asked and told, and what their stray presses cannot do. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { Router } from '../../../src/shell/play/router.js';
import { fakeStorage, rig } from './rig.js';

function underWay(given) {
  const game = rig(given);
  game.send('start');
  game.play(1, Input.Up);
  const requests = [];
  game.machine.subscribe(({ type }) => /Menu$/.test(type) && requests.push(type));
  return { ...game, requests, router: new Router(game.machine.model, game.machine.dispatch) };
}

test('a question is not answered by the press that raised it, on any device', () => {
  const { router, requests, send, question, environment, heard } = underWay();
  for (const actions of [['restart'], ['restart'], ['action', 'start']])
    router.press('key', actions);
  send('answer', { isYes: true, byPointer: true });
  assert.deepEqual([question().values, requests], [{ score: 15 }, []]);
  environment.time += 1000;
  send('answer', { isYes: true, byPointer: true });
  assert.equal(heard('gamestart').length, 2);
});

test('a direction that is held through a resume steers, and selects nothing', () => {
  const { router, requests, send, machine, state } = underWay();
  send('pause');
  router.press('ArrowUp', ['up']);
  send('resume');
  machine.advance(1 / 60);
  router.release('ArrowUp');
  assert.deepEqual([requests, state().score], [[], 30]);
});

test("giving a person's run to the AI asks first, and play goes on whatever the answer", () => {
  for (const isYes of [false, true]) {
    const { send, play, answer, run, phase } = underWay();
    send('toggleAi');
    send('toggleAi');
    play(5);
    assert.deepEqual([phase(), run().player], ['paused', 'human']);
    answer(isYes);
    play(1);
    assert.deepEqual([phase(), run().player], ['playing', isYes ? 'ai' : 'human']);
  }
});

test('a player who takes over gets three real seconds, which a pause begins again', () => {
  const { machine, send, play, state } = rig({ ai: true, aiSpeed: 4 });
  play(2);
  assert.ok(machine.snapshot.offersTakeOver);
  const { tick } = state();
  send('toggleAi');
  play(170);
  assert.deepEqual([machine.snapshot.banner.detail, state().tick], ['1', tick]);
  send('pause');
  send('resume');
  assert.equal(machine.snapshot.banner.detail, '3');
  play(190);
  assert.ok(state().tick > tick && state().tick <= tick + 10);
});

test("the player's pace is remembered, unless the host has set one", () => {
  const storage = fakeStorage();
  rig({}, storage).send('choose', { change: { name: 'pace', value: 'relaxed' } });
  const paceWith = (given) => {
    const { send, state } = rig(given, storage);
    send('loadPreferences');
    return state().pace;
  };
  assert.deepEqual([{}, { pace: 'standard' }, { storageKey: 'x' }].map(paceWith), [
    'relaxed',
    'standard',
    'standard',
  ]);
});

test('Same seed is offered only where New game would give another', () => {
  const offers = (seed) => underWay({ seed }).machine.snapshot.offersSameSeed;
  assert.deepEqual(['', 'abc', 'daily'].map(offers), [true, false, false]);
});

test('Escape is claimed only when it pauses or closes something', () => {
  const { router, send } = underWay();
  const claims = () => router.press('Escape', ['pause']);
  assert.deepEqual([claims(), claims()], [true, false]);
  send('toggleHelp');
  assert.equal(claims(), true);
  for (const type of ['end', 'stop']) {
    send(type);
    assert.equal(claims(), false);
  }
});

test('the game-over card stays for as long as action is still being tapped', () => {
  const { router, requests, send, environment } = underWay();
  send('end');
  for (; environment.time < 10_000; environment.time += 700)
    router.press('Space', ['action', 'start']);
  assert.deepEqual(requests, []);
  environment.time += 400;
  router.press('Space', ['action', 'start']);
  assert.deepEqual(requests, ['chooseInMenu']);
});
