import type { Pilot, Rival, RunOptionValues } from '../../core/game.js';
import type { Keymap } from '../../input/actions.js';
import type { Labels } from './labels.js';
import type { SkinOptions } from './skin.js';

export type TouchMode = 'auto' | 'on' | 'off';

/** Who takes the seats of a run: one person, two, or a person and the AI. */
export type Seating = 'solo' | 'pair' | 'withAi';

export interface SettingValues extends Omit<RunOptionValues, 'players'> {
  /** With `1-2`, the player chooses. */
  players: 1 | 2 | '1-2';
  ai: boolean;
  aiSpeed: number;
  aiSkill: Rival;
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
  pilot: ((options?: { seat: number }) => Pilot<unknown, unknown>) | null;
}

export type SettingName = keyof SettingValues;
