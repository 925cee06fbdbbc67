/** JustDig's medals, from the easiest to the hardest. */
import { is, tally, watchUntouched } from '../../../core/medals.js';
import type { Medal, Watcher } from '../../../core/sim.js';
import type { DigEffect } from './effects.js';
import type { DigState } from './state.js';
import { KINDS, type Kind } from './tuning.js';

type DigWatcher = Watcher<DigState, DigEffect>;

function watchFullSet(): DigWatcher {
  const popped = new Set<Kind>();
  return (event) => event.type === 'pop' && popped.add(event.kind).size;
}

/** Only a wave that is cleared unhurt shows that all its attacks have missed. */
function watchSidestep(): DigWatcher {
  let [strikes, isHurt] = [0, false];
  return ({ type }) => {
    if (type === 'ready') [strikes, isHurt] = [0, false];
    if (type === 'strike') strikes++;
    if (type === 'death') isHurt = true;
    return type === 'stageclear' && !isHurt && strikes;
  };
}

function watchRocksOnly(): DigWatcher {
  let poppedOn = 0;
  return (event, { wave }) => {
    if (event.type === 'pop') poppedOn = wave;
    return event.type === 'stageclear' && event.cleared !== poppedOn;
  };
}

export const MEDALS: readonly Medal<DigState, DigEffect>[] = [
  { id: 'first-pop', watch: () => is('pop') },
  { id: 'first-wave', watch: () => is('stageclear') },
  {
    id: 'gem-hunter',
    watch:
      () =>
      (event, { gems }) =>
        event.type === 'gem' && gems.length === 0,
  },
  { id: 'rock-drop', watch: () => is('squash') },
  { id: 'quick-draw', watch: () => (event) => event.type === 'attach' && event.stopsWindup },
  { id: 'full-set', goal: KINDS.length, watch: watchFullSet },
  {
    id: 'gem-chain',
    goal: 3,
    watch: () => (event) => event.type === 'gem' && event.placeInChain + 1,
  },
  { id: 'sidestep', goal: 3, watch: watchSidestep },
  { id: 'pinned', watch: () => (event) => event.type === 'squash' && event.isInflated },
  {
    id: 'two-in-one',
    goal: 2,
    watch: () => (event) => event.type === 'squash' && event.placeInFall + 1,
  },
  { id: 'rocks-only', watch: watchRocksOnly },
  { id: 'rockslide', goal: 3, watch: tally(is('squash'), is('stageclear')) },
  { id: 'untouched', goal: 8, watch: watchUntouched },
  { id: 'grand-tour', goal: 15, watch: tally(is('stageclear')) },
];
