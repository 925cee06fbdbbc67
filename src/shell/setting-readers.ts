/** How each setting is read from whatever an attribute or a setter was given. */
import { PACES, SKILLS, type Pace, type Pilot, type Skill } from '../core/game.js';
import { clamp } from '../core/math.js';
import { ACTIONS, type Keymap } from '../input/actions.js';
import type { Labels } from './labels.js';

export type TouchMode = 'auto' | 'on' | 'off';

export interface SettingValues {
  seed: string;
  pace: Pace;
  startStage: number;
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
  storageKey: string;
  noStorage: boolean;
  keys: Partial<Keymap>;
  labels: Labels;
  pilot: (() => Pilot) | null;
}

export type SettingName = keyof SettingValues;

export interface Reader<Value> {
  fallback: Value;
  /** For the warning. */
  allowed: string;
  /** Gives `undefined` for an unusable value. */
  read(given: unknown): Value | undefined;
}

const tidy = (given: unknown): string =>
  typeof given === 'string' ? given.trim().toLowerCase() : '';
const isMap = (given: unknown): given is Record<string, unknown> =>
  typeof given === 'object' && !Array.isArray(given);

const flag: Reader<boolean> = {
  fallback: false,
  allowed: 'true or false',
  // Vue and Svelte write the text "false" for a boolean that is off.
  read: (given) => (typeof given === 'string' ? tidy(given) !== 'false' : Boolean(given)),
};

const text: Reader<string> = {
  fallback: '',
  allowed: 'any text',
  read: (given) =>
    typeof given === 'string' || Number.isFinite(given) ? String(given) : undefined,
};

function keyword<Word extends string>(words: readonly Word[]): Reader<Word> {
  return {
    fallback: words[0],
    allowed: words.join(', '),
    read: (given) => words.find((word) => word === tidy(given)),
  };
}

function number(
  fallback: number,
  least: number,
  most: number,
  round = (value: number) => value,
): Reader<number> {
  return {
    fallback,
    allowed: `a number from ${least} to ${most}`,
    read(given) {
      const value = typeof given === 'number' ? given : Number(tidy(given) || NaN);
      return Number.isNaN(value) ? undefined : clamp(round(value), least, most);
    },
  };
}

const isCodeList = (codes: unknown): boolean =>
  codes === undefined || (Array.isArray(codes) && codes.every((code) => typeof code === 'string'));

export type Readers = { [Name in SettingName]: Reader<SettingValues[Name]> };

export function settingReaders(lastStartStage: number): Readers {
  return {
    seed: text,
    pace: keyword(PACES),
    startStage: number(1, 1, lastStartStage, Math.trunc),
    ai: flag,
    aiSpeed: number(1, 0.25, 16),
    aiSkill: keyword(SKILLS),
    overlay: flag,
    muted: flag,
    volume: number(0.7, 0, 1),
    touch: keyword<TouchMode>(['auto', 'on', 'off']),
    noDemo: flag,
    noAi: flag,
    noToolbar: flag,
    storageKey: text,
    noStorage: flag,
    keys: {
      fallback: Object.freeze({}),
      allowed: `an object that gives lists of KeyboardEvent.code for ${ACTIONS.join(', ')}`,
      read: (given) =>
        isMap(given) &&
        Object.entries(given).every(
          ([action, codes]) => (ACTIONS as string[]).includes(action) && isCodeList(codes),
        )
          ? given
          : undefined,
    },
    labels: {
      fallback: Object.freeze({}),
      allowed: 'an object of texts and functions',
      read: (given) => (isMap(given) ? (given as Labels) : undefined),
    },
    pilot: {
      fallback: null,
      allowed: 'a function that returns a pilot',
      read: (given) => (typeof given === 'function' ? (given as () => Pilot) : undefined),
    },
  };
}
