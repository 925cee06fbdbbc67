import { readLevels } from '../../../core/levels.js';
import type { SimRules } from '../../../core/sim.js';
import { checksum } from './checksum.js';
import { clone, type DigState } from './state.js';
import type { DigEffect } from './effects.js';
import { digLevels } from './levels.js';
import { start } from './lifecycle.js';
import { MEDALS } from './medals.js';
import { observe, type JustDigView } from './observe.js';
import { step } from './step.js';
import { TUNING } from './tuning.js';

export type { JustDigView };

export const digSim: SimRules<DigState, JustDigView, DigEffect> = {
  name: 'just-dig',
  rules: TUNING.rules,
  lastStartStage: 99,
  lives: TUNING.lives,
  readLevels: (text) => readLevels(text, digLevels),
  medals: MEDALS,
  start,
  step,
  clone,
  observe,
  checksum,
};
