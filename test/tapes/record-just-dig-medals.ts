/** Records the runs that test JustDig's medals: `node --import tsx test/tapes/record-just-dig-medals.ts`. */
import { digSim, justDig } from '../../src/games/just-dig/game.js';
import { positionOf } from '../../src/games/just-dig/sim/board.js';
import type { DigEvent } from '../../src/games/just-dig/sim/effects.js';
import type { DigState } from '../../src/games/just-dig/sim/state.js';
import { dozingOn, fumbler, recordMedals, since, type Take } from './medal-search.js';

const MINUTE = 3600;

/** One Nib, in line with the start. */
const QUICK = [
  ...new Array<string>(5).fill('.....#.....'),
  '.....n.....',
  ...new Array<string>(7).fill('...........'),
].join('\n');

function* takes(): Generator<Take> {
  const basic = () => justDig.pilot({ skill: 'basic' });
  yield [{ seed: 'quick', levels: QUICK, startStage: 3 }, basic(), 2 * MINUTE];
  yield [{ seed: 'quick', levels: QUICK }, dozingOn(8, basic()), 2 * MINUTE];
  yield [
    { seed: 'quick', levels: QUICK, startStage: 3, startLives: 1 },
    dozingOn(17, basic()),
    2 * MINUTE,
  ];
  for (let seed = 0; seed < 900; seed++) {
    const options = { seed, startStage: 1 + (seed % 6) };
    yield [options, fumbler(`${seed}`, basic()), MINUTE];
    if (seed < 18) yield [options, justDig.pilot(), MINUTE];
  }
}

recordMedals<DigState, DigEvent>(digSim, takes(), {
  'first-pop': {
    how: 'lets go after two puffs of the three',
    isAt: ({ type }, past) => type === 'leak' && since(past, 'squeal').length > 0,
  },
  'first-wave': {
    how: 'loses its last life with one critter left',
    isAt: ({ type }, past, { critters, queue }) =>
      type === 'gameover' && critters.length + queue.length === 1 && since(past, 'pop').length > 0,
  },
  'gem-hunter': {
    how: 'clears a wave with one gem left',
    isAt: ({ type }, _past, { gems }) => type === 'stageclear' && gems.length === 1,
  },
  'rock-drop': {
    how: 'lands a rock next to a critter',
    isAt: (event, _past, { critters }) =>
      event.type === 'thump' &&
      critters.map(positionOf).some(({ x, y }) => Math.hypot(x - event.at.x, y - event.at.y) <= 1),
  },
  'quick-draw': {
    how: 'hoses a critter only once it has struck',
    isAt: ({ type }, past) => type === 'attach' && past.at(-2)?.type === 'strike',
  },
  'full-set': {
    how: 'pops three critters of two kinds',
    reaches: 2,
    isAt(event, past) {
      const kinds = event.type === 'pop' ? since(past, 'pop').map(({ kind }) => kind) : [];
      return kinds.length === 3 && new Set(kinds).size === 2;
    },
  },
  'gem-chain': {
    how: 'takes two gems quickly, and the third too late',
    reaches: 2,
    isAt: ({ type }, past) =>
      type === 'gem' && since(past, 'gem', 'ready').at(-2)?.placeInChain === 1,
  },
  sidestep: {
    how: 'dodges three attacks, but is hit by a fourth before it clears the wave',
    isAt: ({ type }, past) =>
      type === 'stageclear' &&
      since(past, 'strike', 'ready').length === 4 &&
      since(past, 'death', 'ready').length === 1 &&
      since(past, 'strike', 'death').length === 0,
  },
  pinned: {
    how: 'crushes a critter after the only one that it hosed has recovered',
    isAt: ({ type }, past, { critters }) =>
      type === 'squash' &&
      since(past, 'attach', 'ready').length === 1 &&
      since(past, 'pop').length === 0 &&
      critters.every(({ action }) => action !== 'inflated'),
  },
  'two-in-one': {
    how: 'crushes two critters in one wave, with a rock each',
    reaches: 1,
    isAt: ({ type }, past) => type === 'squash' && since(past, 'squash', 'ready').length === 2,
  },
  'rocks-only': {
    how: 'crushes all of a wave but one, which it pops',
    isAt: ({ type }, past) =>
      type === 'stageclear' &&
      since(past, 'pop', 'ready').length === 1 &&
      since(past, 'squash', 'ready').length > 0,
  },
  rockslide: {
    how: 'clears a wave with two critters crushed',
    reaches: 2,
    isAt: ({ type }, past) => type === 'stageclear' && since(past, 'squash', 'ready').length === 2,
  },
  untouched: {
    how: 'clears seven waves, loses a life in the eighth, and clears that and seven more',
    reaches: 7,
    isAt: ({ type }, past) => type === 'stageclear' && since(past, 'stageclear').length === 15,
  },
  'grand-tour': {
    how: 'begins on wave 3, and loses its last life in wave 17',
    reaches: 14,
    isAt: ({ type }, _past, { startStage, stage }) =>
      type === 'gameover' && startStage === 3 && stage === 17,
  },
});
