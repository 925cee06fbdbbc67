/** A machine with a hand-cranked clock, around a game small enough to read at a glance. */
import { publicGame } from '../../../src/core/public-game.js';
import { Input } from '../../../src/core/input.js';
import { openSave } from '../../../src/core/save.js';
import { award, clearStage, endRun, createRunState, loseLife } from '../../../src/core/sim.js';
import { Machine } from '../../../src/shell/play/machine.js';
import { phaseOf } from '../../../src/shell/play/selectors.js';

/** Up scores 10 and 5, Right clears the stage, Down loses a life. The pilot holds Up. */
export const sim = {
  name: 'toy-game',
  rules: 1,
  lastStartStage: 99,
  lives: 3,
  start: (options) => createRunState(options, { rules: 1, lives: 3 }),
  readLevels: (text) => text,
  clone: (state) => structuredClone(state),
  observe: ({ tick }) => ({ tick }),
  step(state, input, events) {
    if (input & Input.Up) for (const points of [10, 5]) award(state, events, points, 'toy');
    if (input & Input.Right) clearStage(state, events);
    if (input & Input.Down) loseLife(state, events, 'toy');
    if (state.lives === 0) endRun(state, events, 'lives');
  },
};
export const game = publicGame(sim, (skill) => ({
  act: () => Input.Up,
  thought: { reason: skill },
}));

export function fakeStorage(entries = new Map()) {
  return {
    entries,
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, text) => void entries.set(key, text),
    removeItem: (key) => void entries.delete(key),
  };
}

const gameModule = {
  sim,
  game,
  controls: { directions: 'combine' },
  hints: () => [],
  ui: { labels: { title: 'Toy', toyDeath: 'Toy' }, hud: { read: () => ({}) }, banner() {} },
};

/** The toy's save is its state, in the real envelope. */
const codec = {
  encode: (run) => JSON.stringify({ game: sim.name, version: 1, ...run }),
  decode: (text) =>
    (({ state, player, imported, replay }) => ({ state, player, imported, replay }))(
      openSave(sim.name, 1, text),
    ),
};
export const WITH_SAVES = { saves: { codec, checkpoints: [] } };

export function rig(given = {}, storage = fakeStorage(), more = {}) {
  const environment = {
    time: 0,
    today: '2026-03-04T23:30:00-02:00',
    log: [],
    errors: [],
    listener() {},
  };
  const machine = new Machine(
    { ...gameModule, ...more },
    {
      now: () => environment.time,
      today: () => new Date(environment.today),
      storage: () => storage,
      warn(message) {
        if (!environment.warnings) throw new Error(message);
        environment.warnings.push(message);
      },
    },
  );
  machine.subscribe(({ type, event, error }) => {
    if (type === 'failed') environment.errors.push(error);
    if (type !== 'hostEvent') return;
    environment.log.push({ type: event.type, ...event.detail });
    environment.listener(event.type, event.detail);
  });
  const send = (type, more) => machine.dispatch({ type, ...more });
  const updatePage = (facts) => send('updatePage', { facts });
  const set = (values) =>
    Object.entries(values).forEach(([name, value]) => send('set', { name, value }));
  set(given);
  updatePage({ visibility: 'seen', focus: 'game' });

  function play(frames, input = Input.None) {
    send('hold', { source: 'test', input });
    for (let i = 0; i < frames; i++) machine.advance(1 / 60);
    send('release', { source: 'test' });
  }
  return {
    machine,
    environment,
    send,
    updatePage,
    set,
    play,
    heard: (type) => environment.log.filter((each) => each.type === type),
    question: () => machine.model.screen.question,
    answer: (isYes) => send('answer', { isYes, byPointer: false }),
    phase: () => phaseOf(machine.model),
    state: () => machine.model.run.simulation.state,
    run: () => machine.model.run,
  };
}
