/** Stages are counted as they are cleared, since a run may begin at a later one. */
import { is, tally } from '../../../core/medals.js';
import type { Medal, Watcher } from '../../../core/sim.js';
import { DEAD, isCyclic, isDead, parityOf, periodOf } from './colours.js';
import type { QbertEffect } from './effects.js';
import { destinationOf, type QbertState } from './state.js';

type QbertWatcher = Watcher<QbertState, QbertEffect>;

const SHORT_TOUR = 40;

/** A raptor that is frozen in mid-hop is over two rocks, and either counts. */
const landsOnFrozenRaptor: QbertWatcher = ({ type }, { frozenTicks, enemies, hero }) =>
  type === 'land' &&
  frozenTicks > 0 &&
  enemies.some(
    (enemy) => enemy.kind === 'coily' && [enemy.cube, destinationOf(enemy)].includes(hero.cube),
  );

/** Only a ride leaves the hero on the cube that it has last left. */
const clearsFromDisc: QbertWatcher = ({ type }, { hero }) =>
  type === 'stageclear' && hero.left === hero.cube;

const clearsUndoable: QbertWatcher = ({ type }, { course }) =>
  type === 'stageclear' && periodOf(course.rule) > 1;

/** On boarding, the hero's cube is still the old one, while `isDead` looks past the ride. */
const revivesBoard: QbertWatcher = ({ type }, state) =>
  type === 'board' &&
  isCyclic(state.course.rule) &&
  parityOf(state.course.rule, state.cubes, state.hero.cube) === DEAD &&
  !isDead(state);

function watchHops(): QbertWatcher {
  let hops = 0;
  return ({ type }) => {
    if (type === 'hop') hops++;
    if (type !== 'stageclear') return false;
    const isShort = hops <= SHORT_TOUR;
    hops = 0;
    return isShort;
  };
}

export const MEDALS: readonly Medal<QbertState, QbertEffect>[] = [
  { id: 'first-stage', watch: () => is('stageclear') },
  { id: 'disc-ride', watch: () => is('board') },
  { id: 'freeze', watch: () => is('freeze') },
  { id: 'lure', watch: () => is('lure') },
  { id: 'extra-life', watch: () => is('extra-life') },
  { id: 'slick', watch: () => is('catch') },
  { id: 'grand-entrance', watch: () => clearsFromDisc },
  { id: 'short-tour', watch: watchHops },
  { id: 'cold-feet', watch: () => landsOnFrozenRaptor },
  { id: 'double-lure', goal: 2, watch: tally(is('lure'), is('stageclear')) },
  { id: 'puzzler', watch: () => clearsUndoable },
  { id: 'revival', watch: () => revivesBoard },
  { id: 'flawless', goal: 8, watch: tally(is('stageclear'), is('death')) },
  { id: 'marathon', goal: 20, watch: tally(is('stageclear')) },
];
