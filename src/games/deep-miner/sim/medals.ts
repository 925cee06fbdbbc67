import { is } from '../../../core/medals.js';
import type { Medal, Watcher } from '../../../core/sim.js';
import { seconds } from '../../../core/time.js';
import type { MinerEffect } from './effects.js';
import { layerAt } from './ground.js';
import { depthOf, isHoldFull } from './readings.js';
import type { MinerState } from './state.js';
import { LAYERS, MAGMA } from './tuning.js';

type MinerWatcher = Watcher<MinerState, MinerEffect>;

const EARLY_RETIREMENT = seconds(20 * 60);

/** A sale that follows a `feat`, with no wreck in between. */
function saleAfter(feat: MinerWatcher): () => MinerWatcher {
  return () => {
    let isDone = false;
    return (event, state) => {
      isDone = event.type !== 'wreck' && (isDone || Boolean(feat(event, state)));
      return isDone && event.type === 'sell';
    };
  };
}

/** The hold swaps one ore for another when a `collect` comes straight after a `discard`. */
function watchSwaps(): MinerWatcher {
  let last = '';
  return ({ type }) => {
    const isSwap = last === 'discard' && type === 'collect';
    last = type;
    return isSwap;
  };
}

/** Each piece that is sold scores under its ore's name, and then the sale is told of. */
function watchKinds(): MinerWatcher {
  const kinds = new Set<string>();
  return (event) => {
    if (event.type === 'score') kinds.add(event.reason);
    else if (event.type === 'sell') kinds.clear();
    return kinds.size;
  };
}

/** The softest landings are silent, so whatever the rig next does on the ground stands for one. */
function watchDrops(): MinerWatcher {
  let lastStop = 0;
  return ({ type }, { rig, deathCause }) => {
    // These two come before the dent of their own tick.
    if (!rig.onGround || type === 'stageclear' || type === 'dry') return 0;
    const drop = depthOf(rig) - lastStop;
    lastStop = depthOf(rig);
    return type === 'dent' || deathCause ? 0 : drop;
  };
}

const runsDryWithFullHold: MinerWatcher = (event, state) =>
  event.type === 'dry' && event.at.y > 0 && isHoldFull(state);

const digsMagmaUnshielded: MinerWatcher = (event, { upgrades }) =>
  event.type === 'collect' && upgrades.heatShield === 0 && layerAt(event.at.y) >= MAGMA;

const sellsTrilobite: MinerWatcher = (event) =>
  event.type === 'score' && event.reason === 'trilobite';

const takings: MinerWatcher = (event) => event.type === 'sell' && event.dollars;

const retiresUnwrecked: MinerWatcher = ({ type }, { lives, startLives }) =>
  type === 'retire' && lives === startLives;

const retiresEarly: MinerWatcher = ({ type }, { tick }) =>
  type === 'retire' && tick <= EARLY_RETIREMENT;

export const MEDALS: readonly Medal<MinerState, MinerEffect>[] = [
  { id: 'first-sale', watch: () => is('sell') },
  { id: 'full-hold', watch: saleAfter(is('full')) },
  { id: 'first-upgrade', watch: () => is('buy') },
  { id: 'bedrock', goal: LAYERS[1].top, watch: () => (_, state) => state.deepest },
  { id: 'trade-up', watch: watchSwaps },
  { id: 'assortment', goal: 5, watch: watchKinds },
  { id: 'last-drop', watch: saleAfter(runsDryWithFullHold) },
  { id: 'skydiver', goal: 30, watch: watchDrops },
  { id: 'fossil', watch: () => sellsTrilobite },
  { id: 'jackpot', goal: 10_000, watch: () => takings },
  { id: 'hot-hands', watch: saleAfter(digsMagmaUnshielded) },
  { id: 'retirement', watch: () => is('retire') },
  { id: 'safe-hands', watch: () => retiresUnwrecked },
  { id: 'early-bird', watch: () => retiresEarly },
];
