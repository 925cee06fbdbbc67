import { advance } from '../../../src/core/sim.js';
import { layBoard } from '../../../src/games/digger/sim/board.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { newMonster } from '../../../src/games/digger/sim/monsters.js';
import { centerOf } from '../../../src/games/digger/sim/space.js';
import { COLUMNS, ROWS } from '../../../src/games/digger/sim/tuning.js';

const NEVER = 1e6;

/**
 * A game in play on a map drawn in the top left corner, where `D` is the digger and `N` a nobbin,
 * both in tunnels. A far emerald and a monster that never comes keep the level from ending.
 */
export function scene(rows, { level = 9, pace = 'standard' } = {}) {
  const state = diggerSim.start({ seed: 'scene', pace, startStage: level });
  const map = Array.from({ length: ROWS }, (_, y) => (rows[y] ?? '').padEnd(COLUMNS, '.'));
  map[ROWS - 1] = `${map[ROWS - 1].slice(0, -1)}*`;
  layBoard(
    state,
    map.map((row) => row.replace(/[DN]/g, '#')),
  );
  Object.assign(state, { phase: 'playing', phaseTicks: 0, tick: 1, spawnTicks: NEVER });
  [...map.join('')].forEach((symbol, cell) => {
    const { x, y } = centerOf(cell);
    if (symbol === 'D') Object.assign(state.digger, { x, y });
    if (symbol === 'N')
      state.monsters.push({ ...newMonster(state.nextId++, x, y), arrivalTicks: 0 });
  });

  const events = [];
  const all = (type) => events.filter((event) => event.type === type);
  function hold(input, ticks) {
    for (let i = 0; i < ticks; i++) advance(diggerSim, state, input, events);
  }
  return {
    state,
    all,
    hold,
    view: () => diggerSim.observe(state),
    awards: () => all('score').map(({ reason, points }) => `${reason} ${points}`),
    /** Holds an input until an event comes, and returns how many ticks that took. */
    until(type, input = 0) {
      const [seen, began] = [all(type).length, state.tick];
      while (all(type).length === seen) {
        if (state.over || state.tick - began > 3000) throw new Error(`No ${type} came.`);
        hold(input, 1);
      }
      return state.tick - began;
    },
  };
}
