/** Digger's medals, from the easiest to the hardest. */
import { is, tally, watchUntouched } from '../../../core/medals.js';
import type { Medal, Watcher } from '../../../core/sim.js';
import type { DiggerEffect } from './effects.js';
import { inCells } from './space.js';
import type { DiggerState } from './state.js';
import { TUNING } from './tuning.js';

type DiggerWatcher = Watcher<DiggerState, DiggerEffect>;

/** In cells, across and down together. */
const LURE_REACH = 2;

function watchHoldFire(): DiggerWatcher {
  let firedOn = 0;
  return (event, { level }) => {
    if (event.type === 'fire') firedOn = level;
    return event.type === 'stageclear' && event.cleared !== firedOn;
  };
}

/** It waits for the landing, since the same bag may yet hit the digger. */
function watchLure(): DiggerWatcher {
  let wasClose = false;
  return (event, { digger }) => {
    if (event.type === 'crush') {
      const { x, y } = inCells(digger);
      wasClose ||= Math.abs(event.at.x - x) + Math.abs(event.at.y - y) <= LURE_REACH;
    }
    if (event.type === 'death') wasClose = false;
    return wasClose && ['land', 'break', 'stageclear'].includes(event.type);
  };
}

function watchShove(): DiggerWatcher {
  const wasPushed = new Map<number | undefined, boolean>();
  return (event) => {
    if (event.type === 'fall') wasPushed.set(event.bag, event.isPushed);
    return event.type === 'crush' && wasPushed.get(event.bag) === true;
  };
}

function watchOneBag(): DiggerWatcher {
  const bags: (number | undefined)[] = [];
  return (event) => {
    if (event.type !== 'crush') return 0;
    bags.push(event.bag);
    return bags.filter((bag) => bag === event.bag).length;
  };
}

export const MEDALS: readonly Medal<DiggerState, DiggerEffect>[] = [
  { id: 'good-shot', watch: () => is('shot') },
  { id: 'gold-rush', watch: () => is('gold') },
  { id: 'first-level', watch: () => is('stageclear') },
  {
    id: 'full-row',
    goal: TUNING.streakLength,
    watch: () => (event) => event.type === 'emerald' && event.placeInStreak + 1,
  },
  { id: 'bag-drop', watch: () => is('crush') },
  { id: 'hobbin-hunter', watch: () => (event) => event.type === 'shot' && event.kind === 'hobbin' },
  { id: 'hold-fire', watch: watchHoldFire },
  { id: 'feast', goal: 3, watch: tally(is('eat'), is('cherry')) },
  { id: 'lure', watch: watchLure },
  { id: 'shove', watch: watchShove },
  { id: 'two-in-one', goal: 2, watch: watchOneBag },
  { id: 'landslide', goal: 4, watch: tally(is('crush'), is('stageclear')) },
  { id: 'untouched', goal: 5, watch: watchUntouched },
  { id: 'master-digger', goal: 10, watch: tally(is('stageclear')) },
];
