/** Lays out a level from its map. */
import { DOWN, RIGHT } from '../../../core/direction.js';
import { neighbor } from '../../../core/grid.js';
import { mapOfStage } from '../../../core/levels.js';
import { dig } from './dirt.js';
import { BAG, EMERALD, MAPS, TUNNEL, type Letters } from './maps.js';
import { BOARD, CELLS, LAIR_CELL, xOf, yOf } from './space.js';
import type { Bag, DiggerState } from './state.js';
import { CELL, difficultyOf } from './tuning.js';
import { vary } from './variation.js';

function newBag(id: number, cell: number): Bag {
  return { id, x: xOf(cell), y: yOf(cell), state: 'resting', ticks: 0, sliding: 0, rowsFallen: 0 };
}

/** Lays a map exactly as it is written. */
export function layBoard(state: DiggerState, map: Letters, lair = LAIR_CELL): void {
  const letters = map.join('');
  // It comes from a point, and monsters are placed from it: see `xOf`.
  state.lair = lair | 0;
  state.dug.fill(0);
  state.tunnels.fill(0);
  state.emeralds.fill(0);
  state.emeraldsLeft = 0;
  state.bags = [];
  for (let cell = 0; cell < CELLS; cell++) {
    if (letters[cell] === EMERALD) {
      state.emeralds[cell] = 1;
      state.emeraldsLeft++;
    } else if (letters[cell] === BAG) {
      state.bags.push(newBag(state.nextId++, cell));
    } else if (letters[cell] === TUNNEL) {
      for (const direction of [RIGHT, DOWN] as const) {
        if (letters[neighbor(BOARD, cell, direction)] === TUNNEL)
          dig(state, cell, direction, 0, CELL);
      }
    }
  }
}

export function layLevel(state: DiggerState): void {
  state.level = state.stage;
  state.map = (state.level - 1) % MAPS.length;
  state.difficulty = difficultyOf(state.level, state.pace, state.players);
  state.monsters = [];
  state.monstersWaiting = state.difficulty.monsters;
  state.cherryOffered = false;
  if (state.levels) return layBoard(state, mapOfStage(state.levels, state.level).rows);
  const { map, lair } = vary(MAPS[state.map], state.seed, state.level);
  layBoard(state, map, lair);
}
