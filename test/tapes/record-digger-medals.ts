/** Records the runs that test Digger's medals: `node --import tsx test/tapes/record-digger-medals.ts`. */
import { digger, diggerSim } from '../../src/games/digger/game.js';
import type { DiggerEvent } from '../../src/games/digger/sim/effects.js';
import { inCells } from '../../src/games/digger/sim/space.js';
import type { DiggerState } from '../../src/games/digger/sim/state.js';
import { dozingOn, fumbler, recordMedals, since, type Take } from './medal-search.js';

const MINUTE = 3600;
/** One emerald, two cells from the start. */
const QUICK = [...new Array<string>(9).fill('.............##'), '.....*.########'].join('\n');

function* takes(): Generator<Take> {
  const basic = () => digger.pilot({ skill: 'basic' });
  yield [{ seed: 'quick', levels: QUICK, startStage: 3 }, basic(), MINUTE];
  yield [{ seed: 'quick', levels: QUICK }, dozingOn(5, basic()), MINUTE];
  yield [
    { seed: 'quick', levels: QUICK, startStage: 3, startLives: 1 },
    dozingOn(12, basic()),
    MINUTE,
  ];
  for (let seed = 0; seed < 400; seed++) {
    const options = { seed, startStage: 1 + (seed % 9) };
    yield [options, fumbler(`${seed}`, basic()), MINUTE];
    if (seed < 40) yield [options, basic(), MINUTE];
    if (seed < 18) yield [options, digger.pilot(), MINUTE];
  }
}

function gapToCrush(event: DiggerEvent, state: DiggerState): number {
  const { x, y } = inCells(state.digger);
  return event.type === 'crush' ? Math.abs(event.at.x - x) + Math.abs(event.at.y - y) : Infinity;
}

/** From the digger to the nearest crush of the take that is being played. */
let lureGap = Infinity;

recordMedals<DiggerState, DiggerEvent>(diggerSim, takes(), {
  'good-shot': {
    how: 'fires into a wall with a monster within two cells',
    isAt: (event, _past, { monsters }) =>
      event.type === 'fizzle' &&
      monsters.map(inCells).some(({ x, y }) => Math.hypot(x - event.at.x, y - event.at.y) < 2),
  },
  'gold-rush': {
    how: 'breaks a bag, but lets a monster eat the gold',
    isAt: (event, past) =>
      event.type === 'chew' &&
      since(past, 'break').some(({ at }) => at.x === event.at.x && at.y === event.at.y),
  },
  'first-level': {
    how: 'loses a life with one emerald left',
    isAt: ({ type }, _past, { emeraldsLeft, levels }) =>
      type === 'death' && emeraldsLeft === 1 && !levels,
  },
  'full-row': {
    how: 'takes seven emeralds quickly, and the eighth too late',
    reaches: 7,
    isAt: ({ type }, past) =>
      type === 'emerald' && since(past, 'emerald', 'ready').at(-2)?.placeInStreak === 6,
  },
  'bag-drop': {
    how: 'lands a bag within two cells of a monster',
    isAt: (event, _past, { monsters }) =>
      event.type === 'break' &&
      monsters.map(inCells).some(({ x, y }) => Math.hypot(x - event.at.x, y - event.at.y) < 2),
  },
  'hobbin-hunter': {
    how: 'shoots a nobbin while a hobbin is about',
    isAt: ({ type }, _past, { monsters }) =>
      type === 'shot' && monsters.some(({ kind }) => kind === 'hobbin'),
  },
  'hold-fire': {
    how: 'clears a level with one shot, fired before a lost life',
    isAt: ({ type }, past) =>
      type === 'stageclear' &&
      since(past, 'fire').length === 1 &&
      since(past, 'fire', 'death').length === 0,
  },
  feast: {
    how: 'eats two monsters before the cherry wears off',
    reaches: 2,
    isAt: ({ type }, past) => type === 'bonus-end' && since(past, 'eat', 'cherry').length === 2,
  },
  lure: {
    how: 'crushes a monster from between two and three cells away',
    isAt(event, past, state) {
      if (past.length === 1) lureGap = Infinity;
      lureGap = Math.min(lureGap, gapToCrush(event, state));
      return event.type === 'break' && state.phase === 'playing' && lureGap > 2 && lureGap < 3;
    },
  },
  shove: {
    how: 'pushes one bag off a ledge, but crushes a monster with one that it dug under',
    isAt: ({ type }, past) =>
      type === 'crush' && since(past, 'fall').some(({ isPushed }) => isPushed),
  },
  'two-in-one': {
    how: 'crushes two monsters on one level, with a bag each',
    reaches: 1,
    isAt: ({ type }, past) => type === 'crush' && since(past, 'crush', 'ready').length === 2,
  },
  landslide: {
    how: 'crushes three monsters on one level, and the fourth on the next',
    reaches: 3,
    isAt(event, past) {
      const clear = past.findLastIndex(({ type }) => type === 'stageclear');
      const before = past.slice(0, clear + 1);
      return event.type === 'crush' && since(before, 'crush', 'stageclear').length === 3;
    },
  },
  untouched: {
    how: 'clears four levels, loses a life on the fifth, and clears that and four more',
    reaches: 4,
    isAt: ({ type }, past) => type === 'stageclear' && since(past, 'stageclear').length === 9,
  },
  'master-digger': {
    how: 'begins on level 3, and loses its last life on level 12',
    reaches: 9,
    isAt: ({ type }, _past, { startStage, stage }) =>
      type === 'gameover' && startStage === 3 && stage === 12,
  },
});
