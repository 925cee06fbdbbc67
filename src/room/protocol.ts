/** What the element and the `arcade-rooms` server say to each other. Both are built with this file. */
import type { Pace } from '../core/game.js';

export { PACES } from '../core/game.js';
export { TICKS_PER_SECOND } from '../core/time.js';

/** A change that the other side could notice raises this. */
export const PROTOCOL = 1;
/** In seconds. */
export const TIME_LIMITS = { least: 10, most: 600 } as const;
/** For so long a player who has lost the connection keeps their seat. */
export const SEAT_SECONDS = 30;
/** So that a pointer that moves on every tick still fits in the largest message. */
export const MOST_TICKS_IN_A_MESSAGE = 300;

/** No two look alike, and without vowels they spell no words. */
export const CODE_LETTERS = 'CDFHJKMNPRTWXY3479';
export const CODE_LENGTH = 6;

/** A code as it was typed or pasted, also as part of its link. */
export function readCode(text: string): string {
  const short = text.slice(-2000);
  const code = /[#?&]room(?:=|%(?:25)?3D)([a-z\d]*)/i.exec(short)?.[1] ?? short.slice(0, 100);
  return code
    .normalize('NFKC')
    .replace(/[^\p{L}\d]/gu, '')
    .toUpperCase();
}

export const REFUSALS = {
  'bad-request': 400,
  'other-origin': 403,
  locked: 403,
  'not-found': 404,
  full: 409,
  'other-game': 409,
  'other-version': 409,
  'too-large': 413,
  'bad-name': 422,
  'obscene-name': 422,
  'too-many-requests': 429,
  'too-many-rooms': 429,
  unavailable: 503,
} as const;
export type RefusalCode = keyof typeof REFUSALS;

/** Why the server closed a socket for good, as WebSocket close codes. */
export const CLOSE_CODES = {
  removed: 4101,
  idle: 4102,
  stopped: 4103,
  flooding: 4104,
  replaced: 4105,
} as const;
export type CloseReason = keyof typeof CLOSE_CODES;

export interface Player {
  id: number;
  name: string;
  /** Of every race in this room. */
  total: number;
  isAway: boolean;
}

export interface RoomState {
  hostId: number;
  isLocked: boolean;
  timeLimit: number;
  /** The longest present first. */
  players: Player[];
}

export interface Racer {
  id: number;
  name: string;
  score: number;
  over: boolean;
}

export interface RaceOptions {
  seed: string;
  pace: Pace;
  timeLimit: number;
}

export type FinalStanding = Racer & { rank: number; total: number; replay: string | null };

/**
 * Inputs travel as the text of an `InputLog`. `elapsed` is the milliseconds since the first tick,
 * and is negative during the count.
 */
export interface ServerMessages {
  /** `key` takes this seat again. */
  welcome: { id: number; key: string; code: string; room: RoomState };
  room: RoomState;
  /** At the start, and to whoever comes or comes back later. `inputs` are those that the server has of theirs. */
  race: { number: number; options: RaceOptions; elapsed: number; racers: Racer[]; inputs: string };
  /** Ten times a second: the scores that have changed, and what is new of each run to be shown. */
  update: [
    elapsed: number,
    scores: [id: number, score: number, over: boolean][],
    shown: [id: number, inputs: string][],
  ];
  /** Inputs were refused, and the server has only so many ticks. */
  resend: number;
  /** This player's run no longer counts. */
  removed: number;
  result: { number: number; standings: FinalStanding[] };
  /** Between races, so that a client notices a dead connection. */
  alive: null;
}

/** Each is sent as JSON, in the bytes of a Colyseus message of type `COMMAND`. */
export type Command =
  | ['inputs', race: number, fromTick: number, inputs: string]
  | ['start']
  | ['lock', isLocked: boolean]
  | ['remove', id: number];
export const COMMAND = 0;

/** Best first. Equal scores share a rank. */
export function ranked<Each extends { score: number }>(
  all: Iterable<Each>,
): (Each & { rank: number })[] {
  const sorted = [...all].sort((one, other) => other.score - one.score);
  let rank = 0;
  return sorted.map((each, at) => {
    if (each.score !== sorted[at - 1]?.score) rank = at + 1;
    return { ...each, rank };
  });
}
