/** What a player has achieved in one game, over all their runs. */
import * as v from 'valibot';
import { decoderFor, type Store } from './store.js';

/** Raise it only with a migration from each before. */
const VERSION = 1;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SCHEMA = v.object({
  version: v.literal(VERSION),
  /** Ids stay here even if the game no longer has them. */
  medals: v.array(v.string()),
  /** The highest count toward each medal. */
  counts: v.record(v.string(), COUNT),
  /** The ids of what has been found for the game's collection. */
  found: v.array(v.string()),
  /** The highest that has been reached. */
  stage: COUNT,
  /** The first and the last day of the latest streak, as days since 1970 in UTC. */
  days: v.nullable(v.tuple([COUNT, COUNT])),
  look: COUNT,
});
const decode = decoderFor(SCHEMA);

export type Progress = v.InferOutput<typeof SCHEMA>;
type Days = Progress['days'];

const NONE: Progress = {
  version: VERSION,
  medals: [],
  counts: {},
  found: [],
  stage: 1,
  days: null,
  look: 0,
};

const union = (one: string[], other: string[] = []): string[] => [...new Set([...one, ...other])];

/** Two streaks that touch are one. Otherwise the later stands. */
function mergeDays(one: Days, other: Days = null): Days {
  if (!one || !other) return one ?? other;
  const [early, late] = one[0] <= other[0] ? [one, other] : [other, one];
  return late[0] > early[1] + 1 ? late : [early[0], Math.max(early[1], late[1])];
}

function merge(known: Progress, added: Partial<Progress> = {}): Progress {
  const counts = new Map(Object.entries(known.counts));
  for (const [id, count] of Object.entries(added.counts ?? {}))
    if (count > (counts.get(id) ?? 0)) counts.set(id, count);
  return {
    version: VERSION,
    medals: union(known.medals, added.medals),
    counts: Object.fromEntries(counts),
    found: union(known.found, added.found),
    stage: Math.max(known.stage, added.stage ?? 1),
    days: mergeDays(known.days, added.days),
    look: added.look ?? known.look,
  };
}

/** It only ever grows, and is read afresh each time, so that two tabs add to each other's. */
export class StoredProgress {
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, game: string) {
    this.#store = store;
    this.#key = `${game}:progress`;
  }

  read(): Progress {
    const stored = this.#store.readStored(this.#key, decode) ?? NONE;
    return merge(stored, this.#store.readFromMemory(this.#key, decode));
  }

  add(added: Partial<Progress>): void {
    const known = this.read();
    const text = JSON.stringify(merge(known, added));
    if (text !== JSON.stringify(known)) this.#store.write(this.#key, text, decode);
  }
}

export const dayOf = (time: number): number => Math.floor(time / 86_400_000);

/** The days in a row, up to today or yesterday. */
export function streakOf({ days }: Progress, today: Date): number {
  return days && days[1] >= dayOf(today.getTime()) - 1 ? days[1] - days[0] + 1 : 0;
}
