/** A machine with a hand-cranked clock, around a game small enough to read at a glance. */
import { defineGame } from '../../../src/core/define-game.js';
import { Input } from '../../../src/core/input.js';
import { award, clearStage, endRun, freshRunState, loseLife } from '../../../src/core/sim.js';
import { Machine } from '../../../src/shell/play/machine.js';
import { Settings } from '../../../src/shell/settings.js';
import { storeFinder } from '../../../src/shell/storage/stores.js';

/** Up scores 10 and 5, Right clears the stage, Down loses a life. The pilot holds Up. */
const sim = {
  name: 'toy-game',
  rules: 1,
  lastStartStage: 99,
  start: (options) => freshRunState(options, 3),
  clone: (state) => structuredClone(state),
  observe: ({ tick }) => ({ tick }),
  step(state, input, events) {
    if (input & Input.Up) for (const points of [10, 5]) award(state, events, points, 'toy');
    if (input & Input.Right) clearStage(state, events);
    if (input & Input.Down) loseLife(state, events, 'toy');
    if (state.lives === 0) endRun(state, events, false);
  },
};
const game = defineGame(sim, (skill) => ({ act: () => Input.Up, thought: { reason: skill } }));

export function fakeStorage(entries = new Map()) {
  return {
    entries,
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, text) => void entries.set(key, text),
    removeItem: (key) => void entries.delete(key),
  };
}

export function rig(given = {}, storage = fakeStorage()) {
  const settings = new Settings(99, (message) => {
    throw new Error(message);
  });
  const world = { time: 0, calm: false, held: Input.None, log: [], errors: [], listener() {} };
  const set = (values) =>
    Object.entries(values).forEach(([name, value]) => settings.give(name, value));
  set(given);
  const machine = new Machine({ sim, game }, settings, {
    now: () => world.time,
    today: () => new Date('2026-03-04T23:30:00-02:00'),
    prefersCalm: () => world.calm,
    store: storeFinder(() => storage),
    input: () => world.held,
    ticked() {},
    changed() {},
    deliver({ type, detail }) {
      world.log.push({ type, ...detail });
      world.listener(type, detail);
    },
    failed: (error) => world.errors.push(error),
  });
  settings.onChange = (name) => name === 'ai' && machine.handOver();

  function play(frames, held = Input.None) {
    world.held = held;
    for (let i = 0; i < frames; i++) machine.advance(1 / 60);
  }
  const heard = (type) => world.log.filter((event) => event.type === type);
  return { machine, world, set, play, heard };
}
