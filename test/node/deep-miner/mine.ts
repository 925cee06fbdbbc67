import { advance } from '../../../src/core/sim.js';
import { SEEN } from '../../../src/games/deep-miner/sim/ground.js';
import { minerSim } from '../../../src/games/deep-miner/sim/index.js';
import { service } from '../../../src/games/deep-miner/sim/surface.js';
import { AIR, DIRT, WALL, tileNamed } from '../../../src/games/deep-miner/sim/tiles.js';
import { TILE, TUNING } from '../../../src/games/deep-miner/sim/tuning.js';

/** A world of plain dirt, with the rig standing in the open tile `at` (row -1 is the surface). */
export function mine({ at = [10, -1], upgrades = {}, pace = 'standard', ...more } = {}) {
  const state = minerSim.start({ seed: 'mine', pace, startStage: 1 });
  state.ground = state.ground.map((row) =>
    row.map((tile) => ((tile & ~SEEN) === WALL ? WALL : DIRT) | SEEN),
  );
  state.upgrades = { ...state.upgrades, ...upgrades };
  service(state);
  Object.assign(state, more);
  Object.assign(state.rig, { x: (at[0] + 0.5) * TILE, y: (at[1] + 1) * TILE - TUNING.halfHeight });
  if (at[1] >= 0) state.ground[at[1]][at[0]] = AIR | SEEN;

  const events = [];
  const all = (type) => events.filter((event) => event.type === type);
  function hold(input, ticks) {
    for (let i = 0; i < ticks; i++) advance(minerSim, state, input, events);
  }
  return {
    state,
    all,
    hold,
    view: () => minerSim.observe(state),
    /** Sets a tile, or with `rows` a column of them. */
    put: (name, column, row, rows = 1) =>
      state.ground
        .slice(row, row + rows)
        .forEach((tiles) => (tiles[column] = tileNamed(name) | SEEN)),
    /** Holds an input until the next event of a type, and returns how many ticks that took. */
    until(type, input = 0) {
      const [began, seen] = [state.tick, all(type).length];
      while (all(type).length === seen) {
        if (state.over || state.tick - began > 5000) throw new Error(`No ${type} came.`);
        hold(input, 1);
      }
      return state.tick - began;
    },
  };
}
