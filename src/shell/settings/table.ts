/** Every setting: how it is read from whatever an attribute or a setter was given, and when it applies. */
import * as v from 'valibot';
import { RIVALS } from '../../core/game.js';
import { clamp } from '../../core/math.js';
import {
  checkLevels,
  optionTable,
  type GameLimits,
  type OptionName,
  type RunOption,
} from '../../core/options.js';
import { ACTIONS } from '../../input/actions.js';
import type { SettingName, SettingValues, TouchMode } from '../contract/settings.js';
import { OBJECT, readObject } from './objects.js';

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

const KEYMAP = v.pipe(OBJECT, v.record(v.picklist(ACTIONS), v.optional(v.array(v.string()))));

/** Takes the host's own object, not a copy, so that setting it again is no change. */
function matching<Value>(schema: v.GenericSchema): (given: unknown) => Value | undefined {
  return (given) => (v.is(schema, given) ? (given as Value) : undefined);
}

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

function runSetting(option: RunOption, game: GameLimits): Setting<unknown> {
  if (option.kind === 'seed') return text;
  if (option.kind === 'word') return keyword(option.words);
  if (option.kind === 'whole') return number(option.usual, option.least, option.most, Math.trunc);
  return {
    fallback: null,
    allowed: 'maps',
    read: (given) => checkLevels(given === '' ? null : given, game),
  };
}

function playersSetting(most = 1): Setting<SettingValues['players']> {
  const values = most > 1 ? ([1, 2, '1-2'] as const) : ([1] as const);
  return {
    fallback: 1,
    allowed: values.join(', '),
    nextRun: true,
    read: (given) =>
      values.find(
        (value) =>
          `${value}` ===
          tidy(typeof given === 'number' ? `${given}` : given)
            .replace(/\s/g, '')
            .replace('–', '-'),
      ),
  };
}

/** What differs from game to game. */
export type SettingLimits = GameLimits & { lacksPilot?: boolean };

export function settingTable(limits: SettingLimits): SettingTable {
  const runSettings = Object.entries(optionTable(limits)).map(([name, option]) => [
    name,
    { ...runSetting(option, limits), nextRun: true },
  ]);
  return {
    ...(Object.fromEntries(runSettings) as Pick<SettingTable, OptionName>),
    players: playersSetting(limits.mostPlayers),
    ai: flag,
    aiSpeed: number(1, 0.25, 16),
    aiSkill: keyword(RIVALS),
    overlay: flag,
    muted: flag,
    volume: number(USUAL_VOLUME, 0, 1),
    touch: keyword<TouchMode>(['auto', 'on', 'off']),
    noDemo: flag,
    noAi: limits.lacksPilot ? { ...flag, fallback: true, read: () => true } : flag,
    noToolbar: flag,
    noPointer: flag,
    noMedals: flag,
    exclusiveKeys: flag,
    storageKey: { ...text, nextRun: true },
    noStorage: { ...flag, nextRun: true },
    replay: text,
    ghost: { ...text, nextRun: true },
    share: { fallback: false, allowed: 'true, false or an http(s) address', read: readShare },
    openLinks: flag,
    skin: {
      fallback: null,
      allowed: '{ sprites, colours, sounds, music }, or that as JSON',
      read: readObject,
    },
    keys: {
      propertyOnly: true,
      fallback: Object.freeze({}),
      allowed: `an object that gives lists of KeyboardEvent.code for ${ACTIONS.join(', ')}`,
      read: matching(KEYMAP),
    },
    labels: {
      fallback: Object.freeze({}),
      allowed: 'an object of texts and functions, or one of texts as JSON',
      read: readObject,
    },
    pilot: {
      propertyOnly: true,
      fallback: null,
      allowed: 'a function that returns a pilot',
      read: matching(v.function()),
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
