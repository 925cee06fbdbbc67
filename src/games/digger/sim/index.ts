import { readLevels } from '../../../core/levels.js';
import type { SimRules } from '../../../core/sim.js';
import { checksum } from './checksum.js';
import { clone, type DiggerState } from './state.js';
import type { DiggerEffect } from './effects.js';
import { diggerLevels } from './levels.js';
import { MEDALS } from './medals.js';
import { observe, type DiggerView } from './observe.js';
import { start } from './start.js';
import { step } from './step.js';
import { TUNING } from './tuning.js';

export type { DiggerView };

export const diggerSim: SimRules<DiggerState, DiggerView, DiggerEffect> = {
  name: 'digger-game',
  rules: TUNING.rules,
  lastStartStage: 99,
  lives: TUNING.lives,
  readLevels: (text) => readLevels(text, diggerLevels),
  medals: MEDALS,
  start,
  step,
  clone,
  observe,
  checksum,
};
