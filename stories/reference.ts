/**
 * A tag's reference table and controls, from the manifest. Storybook's own table leaves out methods,
 * and merges rows that share a name, such as the `score` property and the `score` event.
 */
import type { ArgTypes } from '@storybook/web-components-vite';
import { PACES, RIVALS, type Pilot } from '../src/core/game.js';
import { Input } from '../src/core/input.js';
import { MOST_LIVES, TIME_LIMITS } from '../src/core/options.js';
import { declarationOf, mainTypeOf, optionsOf, type Entry } from './manifest.js';

type Row = ArgTypes[string];

export const choice = (options: readonly unknown[]): Row => ({ control: 'inline-radio', options });

/** Plays any game, badly. */
function samplePilot(): Pilot {
  const moves = [Input.Down, Input.Left, Input.Up | Input.Action, Input.Right];
  let tick = 0;
  return { act: () => moves[Math.floor(tick++ / 45) % moves.length] };
}

/** For the options whose type does not say enough. */
const CONTROLS: Record<string, Row> = {
  pace: choice(PACES),
  aiSkill: choice(RIVALS),
  players: choice([1, 2, '1-2']),
  touch: choice(['auto', 'on', 'off']),
  aiSpeed: { control: { type: 'range', min: 0.25, max: 16, step: 0.25 } },
  volume: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  startStage: { control: { type: 'number', min: 1, max: 99 } },
  startLives: { control: { type: 'number', min: 1, max: MOST_LIVES } },
  timeLimit: { control: { type: 'number', min: TIME_LIMITS.least, max: TIME_LIMITS.most } },
  pilot: { ...choice(['built-in', 'sample']), mapping: { 'built-in': null, sample: samplePilot } },
};
const CONTROLS_BY_TYPE: Record<string, Row['control']> = {
  boolean: 'boolean',
  number: 'number',
  string: 'text',
};

function rowOf(category: string, entry: Entry, name = entry.name): Row {
  return {
    name,
    description: entry.description,
    control: false,
    table: {
      category,
      type: { summary: entry.type?.text.replace(' | undefined', '') },
      ...(entry.default && !entry.readonly && { defaultValue: { summary: entry.default } }),
    },
  };
}

/** Options and custom properties are keyed by their names, as the stories' args are. */
export function referenceOf(tag: string): ArgTypes {
  const {
    members = [],
    events = [],
    slots = [],
    cssParts = [],
    cssProperties = [],
  } = declarationOf(tag);
  const table: ArgTypes = {};
  const options = optionsOf(tag);
  // Storybook lists the categories in the order of their first rows.
  for (const option of options.sort((a, b) => Number(!a.attribute) - Number(!b.attribute)))
    table[option.name] = {
      ...rowOf(option.attribute ? 'attributes' : 'properties', option, option.attribute),
      control: CONTROLS_BY_TYPE[mainTypeOf(option)] ?? 'object',
      ...CONTROLS[option.name],
    };
  for (const entry of cssProperties)
    table[entry.name] = {
      ...rowOf('custom properties', entry),
      control: entry.description?.includes('colour') ? 'color' : 'text',
    };

  function list(category: string, entries: Entry[], nameOf = ({ name }: Entry) => name): void {
    for (const entry of entries)
      table[`${category}-${entry.name}`] = rowOf(category, entry, nameOf(entry));
  }
  const readable = members.filter(({ readonly }) => readonly);
  const methods = members.filter(({ kind }) => kind === 'method');
  list('read-only', readable);
  list('methods', methods, ({ name }) => `${name}()`);
  list('events', events);
  list('slots', slots, ({ name }) => name || '(default)');
  list('parts', cssParts);
  return table;
}
