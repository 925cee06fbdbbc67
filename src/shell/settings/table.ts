/** Every setting: how it is read from whatever an attribute or a setter was given, and when it applies. */
import { PACES, SKILLS, type Pilot } from '../../core/game.js';
import { clamp } from '../../core/math.js';
import { checkLevels, MOST_LIVES, TIME_LIMITS } from '../../core/options.js';
import type { RunState, SimRules } from '../../core/sim.js';
import { ACTIONS } from '../../input/actions.js';
import type { Labels } from '../contract/labels.js';
import type { SettingName, SettingValues, TouchMode } from '../contract/settings.js';

export interface Setting<Value> {
  fallback: Value;
  /** For the warning. */
  allowed: string;
  /** Gives `undefined` for an unusable value, or throws a `RangeError` that says more. */
  read(given: unknown): Value | undefined;
  /** It applies from the next run. */
  nextRun?: true;
  propertyOnly?: true;
}

export type SettingTable = { [Name in SettingName]: Setting<SettingValues[Name]> };

export const USUAL_VOLUME = 0.7;

const tidy = (given: unknown): string =>
  typeof given === 'string' ? given.trim().toLowerCase() : '';
const isMap = (given: unknown): given is Record<string, unknown> =>
  typeof given === 'object' && !Array.isArray(given);
const isCodeList = (codes: unknown): boolean =>
  codes === undefined || (Array.isArray(codes) && codes.every((code) => typeof code === 'string'));

const flag: Setting<boolean> = {
  fallback: false,
  allowed: 'true or false',
  // Vue and Svelte write the text "false" for a boolean that is off.
  read: (given) => (typeof given === 'string' ? tidy(given) !== 'false' : Boolean(given)),
};

const text: Setting<string> = {
  fallback: '',
  allowed: 'any text',
  read: (given) =>
    typeof given === 'string' || Number.isFinite(given) ? String(given) : undefined,
};

function readShare(given: unknown): boolean | string | undefined {
  if (typeof given !== 'string' || ['', 'true', 'false'].includes(tidy(given)))
    return flag.read(given);
  return /^https?:\/\/[^\s/?#]+/.test(tidy(given)) ? given.trim() : undefined;
}

function readSkin(given: unknown): object | undefined {
  try {
    const skin: unknown = typeof given === 'string' ? JSON.parse(given.trim()) : given;
    return skin && isMap(skin) ? skin : undefined;
  } catch {
    return undefined;
  }
}

function keyword<Word extends string>(words: readonly Word[]): Setting<Word> {
  return {
    fallback: words[0],
    allowed: words.join(', '),
    read: (given) => words.find((word) => word === tidy(given)),
  };
}

function number<Fallback extends number | null>(
  fallback: Fallback,
  least: number,
  most: number,
  round = (value: number) => value,
): Setting<number | Fallback> {
  return {
    fallback,
    allowed: `a number from ${least} to ${most}`,
    read(given) {
      const value = typeof given === 'number' ? given : Number(tidy(given) || NaN);
      return Number.isNaN(value) ? undefined : clamp(round(value), least, most);
    },
  };
}

/** What differs from game to game. */
export type GameLimits = Pick<SimRules<RunState>, 'lastStartStage' | 'lives' | 'readLevels'> & {
  lacksPilot?: boolean;
};

export function settingTable(limits: GameLimits): SettingTable {
  const { lastStartStage, lives } = limits;
  return {
    seed: { ...text, nextRun: true },
    pace: { ...keyword(PACES), nextRun: true },
    startStage: { ...number(1, 1, lastStartStage, Math.trunc), nextRun: true },
    startLives: { ...number(lives, 1, MOST_LIVES, Math.trunc), nextRun: true },
    timeLimit: { ...number(null, TIME_LIMITS.least, TIME_LIMITS.most, Math.trunc), nextRun: true },
    levels: {
      fallback: null,
      allowed: 'maps',
      nextRun: true,
      read: (given) => checkLevels(given === '' ? null : given, limits),
    },
    ai: flag,
    aiSpeed: number(1, 0.25, 16),
    aiSkill: keyword(SKILLS),
    overlay: flag,
    muted: flag,
    volume: number(USUAL_VOLUME, 0, 1),
    touch: keyword<TouchMode>(['auto', 'on', 'off']),
    noDemo: flag,
    noAi: limits.lacksPilot ? { ...flag, fallback: true, read: () => true } : flag,
    noToolbar: flag,
    exclusiveKeys: flag,
    storageKey: { ...text, nextRun: true },
    noStorage: { ...flag, nextRun: true },
    replay: text,
    ghost: { ...text, nextRun: true },
    share: { fallback: false, allowed: 'true, false or an http(s) address', read: readShare },
    openLinks: flag,
    skin: { fallback: null, allowed: '{ sprites, colours }, or that as JSON', read: readSkin },
    keys: {
      propertyOnly: true,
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
      propertyOnly: true,
      fallback: Object.freeze({}),
      allowed: 'an object of texts and functions',
      read: (given) => (isMap(given) ? (given as Labels) : undefined),
    },
    pilot: {
      propertyOnly: true,
      fallback: null,
      allowed: 'a function that returns a pilot',
      read: (given) => (typeof given === 'function' ? (given as () => Pilot) : undefined),
    },
  };
}

const ANY_GAME = settingTable({ lastStartStage: 1, lives: 1 });

export const SETTING_NAMES = Object.keys(ANY_GAME) as SettingName[];
export const NEXT_RUN_SETTINGS = SETTING_NAMES.filter((name) => ANY_GAME[name].nextRun);

export function attributeFor(name: SettingName): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Each setting also answers without its hyphens, as server-rendered React writes it. */
export const SETTING_BY_ATTRIBUTE: ReadonlyMap<string, SettingName> = new Map(
  SETTING_NAMES.filter((name) => !ANY_GAME[name].propertyOnly).flatMap((name) => [
    [attributeFor(name), name],
    [name.toLowerCase(), name],
  ]),
);
