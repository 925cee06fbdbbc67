/** Days and weeks, in UTC. Times are milliseconds since 1970. */
export const PERIOD_KINDS = ['day', 'week', 'all'] as const;
export type PeriodKind = (typeof PERIOD_KINDS)[number];

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
const FIRST_MONDAY = 4 * DAY;

export interface Period {
  /** Its first day as `YYYY-MM-DD`, or `all`. */
  key: string;
  opensAt: number;
  /** `null` for one that never closes. */
  closesAt: number | null;
}

export function periodAt(kind: PeriodKind, time: number): Period {
  if (kind === 'all') return { key: 'all', opensAt: 0, closesAt: null };
  const length = kind === 'day' ? DAY : 7 * DAY;
  const opensAt = Math.floor((time - FIRST_MONDAY) / length) * length + FIRST_MONDAY;
  return { key: dateOf(opensAt), opensAt, closesAt: opensAt + length };
}

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The start of a day written as `YYYY-MM-DD`, if there is such a day. */
export function timeOfDate(date: string): number | undefined {
  const time = Date.parse(`${date}T00:00Z`);
  return Number.isFinite(time) && dateOf(time) === date ? time : undefined;
}

export function hasClosed({ closesAt }: Period, now: number): boolean {
  return closesAt !== null && closesAt <= now;
}

export function isoOf(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
