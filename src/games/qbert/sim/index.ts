import type { SimRules } from '../../../core/sim.js';
import { checksum } from './checksum.js';
import type { QbertEffect } from './effects.js';
import { clone, start } from './lifecycle.js';
import { MEDALS } from './medals.js';
import { observe, type QbertView } from './observe.js';
import type { QbertState } from './state.js';
import { step } from './step.js';
import { TUNING } from './tuning.js';

export type { QbertView };

export const qbertSim: SimRules<QbertState, QbertView, QbertEffect> = {
  name: 'qbert-game',
  rules: TUNING.rules,
  lastStartStage: 99,
  lives: TUNING.lives,
  medals: MEDALS,
  start,
  step,
  clone,
  observe,
  checksum,
};
