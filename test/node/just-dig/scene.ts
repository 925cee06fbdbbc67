import { RIGHT } from '../../../src/core/direction.js';
import { advance } from '../../../src/core/sim.js';
import { carve } from '../../../src/games/just-dig/sim/board.js';
import { addCritter } from '../../../src/games/just-dig/sim/critter.js';
import { digSim } from '../../../src/games/just-dig/sim/index.js';
import { CELL, COLUMNS, ROWS } from '../../../src/games/just-dig/sim/tuning.js';

const KIND_OF = { N: 'nib', P: 'puffin', M: 'mottle' };
export const cellOf = (x, y) => y * COLUMNS + x;

/**
 * A wave in play, drawn from cell 1, 1: `.` dirt, `#` tunnel, `O` rock, `*` gem, `D` the digger,
 * facing right, and `N`, `P` or `M` a critter, ready to attack. A small letter is one that stands
 * still. Unless `alone`, a still Nib in the far corner keeps the wave from ending.
 */
export function scene(rows, { wave = 2, pace = 'standard', queue = [], alone = false } = {}) {
  const state = digSim.start({ seed: 'scene', pace, startStage: wave });
  const tunnels = new Array(ROWS).fill(0);
  Object.assign(state, { phase: 'playing', tick: 1, tunnels, queue });
  Object.assign(state, { critters: [], rocks: [], gems: [], dens: [] });

  function place(symbol, x, y) {
    const cell = cellOf(x, y);
    const kind = KIND_OF[symbol.toUpperCase()];
    if (!'.O*'.includes(symbol)) carve(tunnels, cell);
    if (symbol === '*') state.gems = [...state.gems, cell];
    if (symbol === 'O')
      state.rocks.push({ id: state.nextId++, cell, state: 'resting', ticks: 0, crushed: 0 });
    if (symbol === 'D') Object.assign(state.digger, { x: x * CELL, y: y * CELL, facing: RIGHT });
    if (!kind) return;
    const still = { action: 'recover', ticks: 1e6, length: 1e6 };
    Object.assign(addCritter(state, kind, cell), symbol in KIND_OF ? { cooldown: 0 } : still);
  }
  rows.forEach((row, y) => [...row].forEach((symbol, x) => place(symbol, x + 1, y + 1)));
  if (!alone) place('n', COLUMNS - 2, ROWS - 2);

  const events = [];
  const all = (type) => events.filter((event) => event.type === type);
  const view = () => digSim.observe(state);
  function hold(input, ticks) {
    for (let i = 0; i < ticks; i++) advance(digSim, state, input, events);
  }
  /** Holds an input until something is so, and returns how many ticks that took. */
  function till(isSo, input = 0) {
    const began = state.tick;
    while (!isSo()) {
      if (state.over || state.tick - began > 3000) throw new Error(`Never so: ${isSo}`);
      hold(input, 1);
    }
    return state.tick - began;
  }
  return {
    state,
    all,
    view,
    hold,
    till,
    critter: (index = 0) => view().critters[index],
    awards: () => all('score').map(({ reason, points }) => `${reason} ${points}`),
    /** Like `till`, for the next event of a type. */
    until(type, input = 0) {
      const seen = all(type).length;
      return till(() => all(type).length > seen, input);
    },
  };
}
