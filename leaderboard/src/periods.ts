/** Days, weeks and months in a time zone. Times are milliseconds since 1970. */
import { DateTime, IANAZone } from 'luxon';

export const PERIOD_KINDS = ['day', 'week', 'month', 'all'] as const;
export type PeriodKind = (typeof PERIOD_KINDS)[number];

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export interface Period {
  /** Its first day as `YYYY-MM-DD`, or `all`. */
  key: string;
  opensAt: number;
  /** `null` for one that never closes. */
  closesAt: number | null;
}

export const isTimeZone = (name: string): boolean => IANAZone.isValidZone(name);

/** An ISO date or time, in `zone` unless it has an offset. Of a repeated hour, it is the first. */
export function timeOf(text: string, zone: string): number | undefined {
  // Luxon would also take a time with no date, and put it on today.
  if (!/^\d{4}-\d\d-\d\d($|[T ])/i.test(text)) return undefined;
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone, setZone: true });
  return time.isValid ? Math.min(...time.getPossibleOffsets().map(Number)) : undefined;
}

/** The start of a day written as `YYYY-MM-DD`, if there is such a day. */
export function timeOfDate(date: string, zone: string): number | undefined {
  return date.length === 10 ? timeOf(date, zone) : undefined;
}

export function periodAt(kind: PeriodKind, time: number, zone: string): Period {
  if (kind === 'all') return { key: 'all', opensAt: 0, closesAt: null };
  // Counted in dates, because in some zones a midnight is skipped or comes twice.
  const first = DateTime.fromMillis(Math.floor(time), { zone })
    .setZone('utc', { keepLocalTime: true })
    .startOf(kind);
  const [key, next] = [first, first.plus({ [kind]: 1 })].map((day) => day.toISODate()!);
  return { key, opensAt: timeOf(key, zone)!, closesAt: timeOf(next, zone)! };
}

export function holds({ opensAt, closesAt }: Period, time: number): boolean {
  return opensAt <= time && time < (closesAt ?? Infinity);
}

export function hasClosed({ closesAt }: Period, now: number): boolean {
  return closesAt !== null && closesAt <= now;
}

export function isoOf(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
