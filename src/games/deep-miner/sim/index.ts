import type { SimRules } from '../../../core/sim.js';
import { checksum } from './checksum.js';
import type { MinerEffect } from './effects.js';
import { clone, start } from './lifecycle.js';
import { MEDALS } from './medals.js';
import { observe, type DeepMinerView } from './observe.js';
import type { MinerState } from './state.js';
import { step } from './step.js';
import { TUNING } from './tuning.js';

export type { DeepMinerView };

export const minerSim: SimRules<MinerState, DeepMinerView, MinerEffect> = {
  name: 'deep-miner',
  rules: TUNING.rules,
  lastStartStage: 1,
  lives: TUNING.lives,
  medals: MEDALS,
  start,
  step,
  clone,
  observe,
  checksum,
};
