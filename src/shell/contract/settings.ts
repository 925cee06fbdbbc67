import type { Pilot, RunOptionValues, Skill } from '../../core/game.js';
import type { Keymap } from '../../input/actions.js';
import type { Labels } from './labels.js';
import type { SkinOptions } from './skin.js';

export type TouchMode = 'auto' | 'on' | 'off';

export interface SettingValues extends RunOptionValues {
  ai: boolean;
  aiSpeed: number;
  aiSkill: Skill;
  overlay: boolean;
  muted: boolean;
  volume: number;
  touch: TouchMode;
  noDemo: boolean;
  noAi: boolean;
  noToolbar: boolean;
  noPointer: boolean;
  noMedals: boolean;
  exclusiveKeys: boolean;
  storageKey: string;
  noStorage: boolean;
  replay: string;
  ghost: string;
  /** `true` links to the page itself. */
  share: boolean | string;
  openLinks: boolean;
  skin: SkinOptions | null;
  keys: Partial<Keymap>;
  labels: Labels;
  pilot: (() => Pilot<unknown, unknown>) | null;
}

export type SettingName = keyof SettingValues;
