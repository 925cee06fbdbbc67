/** Lays out a level from its map. */
import { DOWN, RIGHT } from '../../../core/direction.js';
import { neighbor } from '../../../core/grid.js';
import { dig } from './dirt.js';
import { MAPS } from './maps.js';
import { BOARD, CELLS, xOf, yOf } from './space.js';
import type { Bag, DiggerState } from './state.js';
import { CELL, difficultyOf } from './tuning.js';

function newBag(id: number, cell: number): Bag {
  return { id, x: xOf(cell), y: yOf(cell), state: 'resting', ticks: 0, sliding: 0, rowsFallen: 0 };
}

export function layBoard(state: DiggerState, map: readonly string[]): void {
  const symbols = map.join('');
  state.dug.fill(0);
  state.tunnels.fill(0);
  state.emeralds.fill(0);
  state.emeraldsLeft = 0;
  state.bags = [];
  for (let cell = 0; cell < CELLS; cell++) {
    if (symbols[cell] === '*') {
      state.emeralds[cell] = 1;
      state.emeraldsLeft++;
    } else if (symbols[cell] === '$') {
      state.bags.push(newBag(state.nextId++, cell));
    } else if (symbols[cell] === '#') {
      for (const direction of [RIGHT, DOWN] as const) {
        if (symbols[neighbor(BOARD, cell, direction)] === '#') dig(state, cell, direction, 0, CELL);
      }
    }
  }
}

export function layLevel(state: DiggerState): void {
  state.level = state.stage;
  state.map = (state.level - 1) % MAPS.length;
  state.difficulty = difficultyOf(state.level, state.pace);
  state.monsters = [];
  state.monstersWaiting = state.difficulty.monsters;
  state.cherryOffered = false;
  layBoard(state, MAPS[state.map]);
}
