import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Input } from '../../../src/core/input.js';
import { Router } from '../../../src/shell/play/router.js';
import * as screens from '../../../src/shell/play/screens.js';
import { isSameFrame, frameValuesOf } from '../../../src/shell/play/snapshot.js';
import { fakeStorage, rig } from './rig.js';

const { pause, resume, interrupt, stop, startDemo, endDemo, giveToAi, close } = screens;
const openHelp = (screen) => screens.open(screen, { name: 'help' }, !screens.isHeld(screen));
const MOVES = [pause, resume, interrupt, stop, startDemo, endDemo, giveToAi, close, openHelp];

const frozen = (value) =>
  Object.freeze(Object.values(value).forEach((part) => part?.name && frozen(part)) ?? value);

test('no transition changes its screen, and no dialog ever lies over a running game', () => {
  const first = fc.constantFrom(screens.FIRST, screens.PLAYING, screens.LOADED, screens.OVER);
  fc.assert(
    fc.property(first, fc.array(fc.constantFrom(...MOVES)), (screen, moves) => {
      for (const move of moves) {
        screen = move(frozen(screen));
        if (screens.isDialog(screen)) assert.match(screen.under.name, /title|paused|over/);
      }
    }),
    { seed: 1 },
  );
});

test('closing a dialog resumes only what it paused', () => {
  assert.deepEqual(close(openHelp(screens.PLAYING)), screens.PLAYING);
  assert.deepEqual(close(openHelp(screens.LOADED)), screens.LOADED);
});

test('the AI takes up a run that its player left, but not one that they paused', () => {
  assert.equal(giveToAi(interrupt(screens.PLAYING)).name, 'playing');
  assert.equal(giveToAi(pause(screens.PLAYING)).name, 'paused');
  assert.equal(giveToAi(pause(interrupt(screens.PLAYING))).name, 'paused');
});

test('a stop outlasts a demo', () => {
  assert.ok(screens.isStopped(endDemo(resume(pause(startDemo(stop(screens.PLAYING)))))));
});

test('reading a machine draws no seed, builds no world and writes nothing', (t) => {
  const storage = fakeStorage();
  const { machine, send, set, play } = rig({}, storage);
  send('start');
  play(2, Input.Up);
  for (const change of [() => set({ seed: 'b' }), () => send('stop'), () => set({ seed: '' })]) {
    change();
    const spies = [
      t.mock.method(Math, 'random'),
      t.mock.method(machine.model.gameModule.sim, 'start'),
      t.mock.method(storage, 'setItem'),
    ];
    assert.deepEqual(machine.snapshot, machine.snapshot);
    assert.deepEqual(
      spies.map(({ mock }) => mock.callCount()),
      [0, 0, 0],
    );
    t.mock.restoreAll();
  }
});

test('a tick needs rendering only when it changes what is shown', () => {
  const { machine, send, play } = rig();
  send('start');
  const rendered = machine.snapshot;
  play(5);
  assert.ok(isSameFrame(rendered, frameValuesOf(machine.model)));
  play(1, Input.Up);
  assert.ok(!isSameFrame(rendered, frameValuesOf(machine.model)));
});

test('a press is routed by the screen and its actions', () => {
  const { machine, send, play, environment } = rig();
  function routed(...actions) {
    const intents = [];
    const note = ({ type }) => intents.push(type);
    const router = new Router(machine.model, note);
    router.press('key', actions);
    router.release('key');
    return intents.filter((type) => type !== 'release');
  }
  assert.deepEqual(routed('action', 'start'), ['chooseInMenu']);
  assert.deepEqual(routed('down'), ['wake', 'hold', 'moveInMenu']);
  send('start');
  assert.deepEqual(routed('action', 'start'), ['hold']);
  assert.deepEqual(routed('restart'), ['askRestart']);
  send('pause');
  assert.deepEqual(routed('pause', 'start'), ['togglePause']);
  send('resume');
  play(3, Input.Down);
  assert.deepEqual([routed('start'), routed('mute')], [[], ['toggleMute']]);
  environment.time += 1000;
  assert.deepEqual(routed('start'), ['chooseInMenu']);
});

test('a steering key asks for no rendering', () => {
  const { machine, send } = rig();
  send('start');
  const signals = [];
  machine.subscribe(({ type }) => signals.push(type));
  machine.input.press('ArrowUp', ['up']);
  send('gesture');
  machine.input.release('ArrowUp');
  assert.deepEqual(signals, ['gesture']);
});
