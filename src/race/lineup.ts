/** Who is in a race, as its children say. */
import type { RunOptions } from '../core/sim.js';
import type { LabelValues } from '../shell/contract/labels.js';
import type { Entrant } from '../shell/contract/lane.js';
import { seamOf, type GameSeam } from '../shell/contract/seam.js';
import type { LABELS } from './labels.js';

const LANES = { least: 2, most: 8 };
const MOST_PEOPLE = 4;

export interface Racer extends Entrant {
  element: Element;
  seam: GameSeam;
  /** From its `racer` attribute. */
  name: string;
}

export interface Fault {
  label: keyof typeof LABELS;
  values?: LabelValues;
}

/** `waitsFor` has the tags whose scripts have not run yet. */
export type Lineup = { racers: Racer[] } | { fault: Fault } | { waitsFor: string[] };

function otherOption(one: Required<RunOptions>, other: Required<RunOptions>): string | undefined {
  return Object.entries(one).find(([name, value]) => value !== Reflect.get(other, name))?.[0];
}

function faultOf(racers: Racer[]): Fault | undefined {
  const [{ game: tag }] = racers;
  const other = racers.find(({ game }) => game !== tag)?.game;
  if (other) return { label: 'faultGames', values: { tag, other } };
  const count = racers.filter(({ kind }) => kind === 'person').length;
  if (count > MOST_PEOPLE) return { label: 'faultPeople', values: { count } };
  const number = 1 + racers.findIndex(({ kind, replay }) => kind === 'replay' && !replay);
  if (number > 0) return { label: 'faultReplay', values: { number } };
  const replays = racers.flatMap(({ replay }) => replay?.options ?? []);
  const option = replays.map((each) => otherOption(replays[0], each)).find(Boolean);
  if (option) return { label: 'faultOptions', values: { option } };
  return replays[0]?.players > 1 && replays.length < racers.length
    ? { label: 'faultForTwo' }
    : undefined;
}

export function lineupOf(race: Element): Lineup {
  const children = [...race.children].filter((child) => !child.matches('script, style, template'));
  const values = { count: children.length };
  if (children.length < LANES.least) return { fault: { label: 'faultFew', values } };
  if (children.length > LANES.most) return { fault: { label: 'faultMany', values } };
  const waitsFor = children
    .filter((child) => !child.matches(':defined'))
    .map((child) => child.localName);
  const stranger = children.find((child) => child.matches(':defined') && !seamOf(child));
  if (stranger) return { fault: { label: 'faultNoGame', values: { tag: stranger.localName } } };
  if (waitsFor.length > 0) return { waitsFor };
  const racers = children.map((element) => {
    const seam = seamOf(element)!;
    return { ...seam.entrant, element, seam, name: element.getAttribute('racer')?.trim() ?? '' };
  });
  const fault = faultOf(racers);
  return fault ? { fault } : { racers };
}

export function isSameLineup(one: readonly Racer[], other: readonly Racer[]): boolean {
  const textOf = (racer: Racer): string => JSON.stringify({ ...racer, element: 0, seam: 0 });
  const isSame = (racer: Racer, at: number): boolean =>
    racer.element === other[at].element && textOf(racer) === textOf(other[at]);
  return one.length === other.length && one.every(isSame);
}
