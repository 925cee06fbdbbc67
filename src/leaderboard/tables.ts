/** Fetches what a board shows: the top, the visitor's neighbours, and the last period's winners. */
import { Refused, type BoardInfo, type Client, type Scores } from './client.js';
import { TOP, type Row, type Standings } from './scoreboard.js';

const NEIGHBOURHOOD = 3;
const WINNERS = 3;

export type Tables = Pick<Standings, 'rows' | 'total' | 'last'>;

function rowsOf(entries: Scores['entries'], hasReplay: boolean): Row[] {
  return entries.map((entry) => ({ ...entry, hasReplay }));
}

async function neighbours(client: Client, around: string): Promise<Scores['entries']> {
  try {
    return (await client.scores({ around, limit: String(NEIGHBOURHOOD) })).entries;
  } catch (error) {
    if (error instanceof Refused) return []; // The operator has removed the entry.
    throw error;
  }
}

async function winners(
  client: Client,
  { previous, period, openReplays }: BoardInfo,
): Promise<Tables['last']> {
  if (!previous) return undefined;
  const { entries } = await client.scores({ date: previous.date, limit: String(WINNERS) });
  const isFinal = client.now > Date.parse(previous.standsAt);
  const title = period === 'day' ? 'lastDay' : 'lastWeek';
  return entries.length > 0
    ? { title, isFinal, rows: rowsOf(entries, isFinal || openReplays) }
    : undefined;
}

export async function fetchTables(
  client: Client,
  board: BoardInfo,
  ownId: string | undefined,
): Promise<Tables> {
  const [{ total, entries }, last] = await Promise.all([
    client.scores({ limit: String(TOP) }),
    winners(client, board),
  ]);
  const isBelow = ownId !== undefined && total > TOP && entries.every(({ id }) => id !== ownId);
  const near = isBelow ? await neighbours(client, ownId) : [];
  const rows = rowsOf([...entries, ...near.filter(({ rank }) => rank > TOP)], board.openReplays);
  return { rows, total, last };
}
