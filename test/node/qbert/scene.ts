import { Input } from '../../../src/core/input.js';
import { advance } from '../../../src/core/sim.js';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import { cubeAt, DOWN_LEFT } from '../../../src/games/qbert/sim/pyramid.js';

export const NEVER = 1e6;
export const {
  Up: UP_LEFT_KEY,
  Right: UP_RIGHT_KEY,
  Left: DOWN_LEFT_KEY,
  Down: DOWN_RIGHT_KEY,
} = Input;

/**
 * A round in play with the hero `at` a row and column. Unless `busy`, no enemy comes by itself, and
 * unless `practice`, the first round's is over.
 */
export function scene({
  stage = 1,
  at = [0, 0],
  discs = [],
  busy = false,
  seed = 'scene',
  pace = 'standard',
  practice = false,
} = {}) {
  const state = qbertSim.start({ seed, pace, startStage: stage });
  Object.assign(state, { phase: 'playing', phaseTicks: 0, tick: 1, discs });
  if (!practice) state.practiceTicks = 0;
  if (!busy) Object.assign(state, { coilyTicks: NEVER, spawnTicks: NEVER });
  state.hero.cube = cubeAt(...at);

  const events = [];
  const all = (type) => events.filter((event) => event.type === type);
  const view = () => qbertSim.observe(state);
  function hold(input, ticks) {
    for (let i = 0; i < ticks; i++) advance(qbertSim, state, input, events);
  }
  /** Waits until a condition holds, and returns how many ticks that took. */
  function waitFor(isMet) {
    const began = state.tick;
    while (!isMet()) {
      if (state.over || state.tick - began > 3000) throw new Error(`Never came: ${isMet}`);
      hold(Input.None, 1);
    }
    return state.tick - began;
  }
  return {
    state,
    all,
    view,
    hold,
    waitFor,
    place: () => [view().player.row, view().player.col],
    awards: () => all('score').map(({ reason, points }) => `${reason} ${points}`),
    deaths: () => all('death').map(({ cause }) => cause),
    spawned: () => all('spawn').map(({ kind }) => kind),
    until(type) {
      const seen = all(type).length;
      return waitFor(() => all(type).length > seen);
    },
    /** Presses each key in turn, and sees its hop or ride through. */
    hop(...keys) {
      for (const key of keys) {
        hold(key, 1);
        waitFor(() => !view().player.hopping || state.phase !== 'playing');
      }
    },
    /** Stands an enemy on a cube, about to hop. */
    add(kind, [row, col], more = {}) {
      const cube = cubeAt(row, col);
      const enemy = {
        id: state.nextId++,
        kind,
        cube,
        heading: DOWN_LEFT,
        hop: 0,
        arrival: 0,
        rest: 0,
        ...more,
      };
      state.enemies.push(enemy);
      return enemy;
    },
  };
}
