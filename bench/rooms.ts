/** The rooms server as its own process, with every player's socket in this one. */
import { execSync } from 'node:child_process';
import { on } from 'node:events';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { TICKS_PER_SECOND } from '../src/core/time.js';
import { digger, type Input } from '../src/headless.js';
import type { Message } from '../src/room/connection.js';
import type { Command, RaceOptions } from '../src/room/protocol.js';
import { ROOT } from './cdn.js';
import { percentile, sum, whole } from './stats.js';
import { printTable, type Row } from './table.js';

const RACE_SECONDS = 60;
/** In milliseconds, as in the element. */
const BETWEEN_SENDS = 100;
const CROWDS = [
  { rooms: 50, players: 10 },
  { rooms: 1, players: 100 },
];
const CLOSED_ROOMS = 1000;
/** Every client has the same address. */
const CONFIG = { limits: { roomsPerAddress: 500, requestsPerMinute: 1e9 } };
/** Runs in the server, and answers each message with what the process has used. */
const PROBE = `process.on('message', (collects) => {
  if (collects) gc();
  process.send({ ...process.memoryUsage(), ...process.resourceUsage() });
});
process.channel.unref();`;

interface Client {
  id: number;
  code: string;
  socket: { leave(): Promise<unknown>; connection: { transport: { ws: WebSocket } } };
  send(...command: Command): void;
  onMessage?(...message: Message): void;
}

/** By address, so that the bundler leaves it to find its own packages. */
const loadSupport = () => import(pathToFileURL(`${ROOT}/rooms/test/support.mjs`).href);
let support: Awaited<ReturnType<typeof loadSupport>>;

async function startServer() {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const server = await support.startServer(CONFIG, [], ['--expose-gc', '--import', probe]);
  async function usage(collects = false): Promise<NodeJS.MemoryUsage & NodeJS.ResourceUsage> {
    server.child.send(collects);
    // Colyseus sends messages too, for a process manager.
    for await (const [message] of on(server.child, 'message')) if (message.heapUsed) return message;
    throw new Error('The server has gone.');
  }
  return { ...server, usage };
}

async function fillRoom(url: string, players: number): Promise<Client[]> {
  const clients = [await support.create(url, { name: 'Player 1', timeLimit: RACE_SECONDS })];
  while (clients.length < players)
    clients.push(await support.join(url, clients[0].code, `Player ${clients.length + 1}`));
  return clients;
}

/** What every player of one room plays, since a pilot for each would cost more than the server does. */
class PilotedRun {
  readonly run;
  readonly #pilot = digger.pilot({ skill: 'basic' });
  readonly #inputs: Input[] = [];
  /** For each score, the time of the tick that put it out of date. */
  readonly outdatedAt = new Map<number, number>();
  readonly #startsAt: number;

  constructor(options: RaceOptions, elapsed: number) {
    this.run = digger.start(options);
    this.#startsAt = performance.now() - elapsed;
  }

  /** Those that are due by now. */
  inputsFrom(tick: number): Input[] {
    const { run } = this;
    const timeOfNextTick = () => this.#startsAt + (1000 * (run.tick + 1)) / TICKS_PER_SECOND;
    while (!run.over && timeOfNextTick() <= performance.now()) {
      const [score, time, input] = [run.score, timeOfNextTick(), this.#pilot.act(run)];
      this.#inputs.push(input);
      run.step(input);
      if (run.score !== score) this.outdatedAt.set(score, time);
    }
    return this.#inputs.slice(tick);
  }
}

/** Plays one race. It adds to `ages` how late each new score arrives, and gives each player's bytes. */
function race(clients: Client[], ages: number[]): Promise<{ live: number; all: number }[]> {
  let played: PilotedRun;
  function play(
    client: Client,
    index: number,
    done: (bytes: { live: number; all: number }) => void,
  ): void {
    const known = new Map<number, number>();
    const bytes = { live: 0, all: 0 };
    let sent = 0;
    let timer: NodeJS.Timeout;
    function send(): void {
      const inputs = played.inputsFrom(sent);
      if (inputs.length > 0) client.send('inputs', 1, sent, support.textOf(inputs));
      sent += inputs.length;
    }
    client.socket.connection.transport.ws.addEventListener('message', ({ data }) => {
      // With the header of a small WebSocket frame.
      bytes.all += data.byteLength + 2;
    });
    client.onMessage = (...[type, content]) => {
      if (type === 'race') {
        played ??= new PilotedRun(content.options, content.elapsed);
        // Real devices do not send in step.
        const offset = (BETWEEN_SENDS * index) / clients.length;
        setTimeout(() => (timer = setInterval(send, BETWEEN_SENDS)), offset);
      } else if (type === 'update') {
        bytes.live = bytes.all;
        for (const [id, score] of content[1]) {
          const before = known.get(id) ?? 0;
          if (score !== before) ages.push(performance.now() - played.outdatedAt.get(before)!);
          known.set(id, score);
        }
      } else if (type === 'result') {
        clearInterval(timer);
        if (content.standings.some(({ score }) => score !== played.run.score))
          throw new Error('The server has not scored the run that was played.');
        setImmediate(done, bytes);
      }
    };
  }
  const all = clients.map(
    (client, index) =>
      new Promise<{ live: number; all: number }>((done) => play(client, index, done)),
  );
  clients[0].send('start');
  return Promise.all(all);
}

async function benchCrowd({ rooms, players }: (typeof CROWDS)[number]): Promise<Row> {
  const server = await startServer();
  const filled = [];
  while (filled.length < rooms) filled.push(await fillRoom(server.url, players));
  const ages: number[] = [];
  const before = await server.usage();
  const races = filled.map(async (clients, index) => {
    await sleep((1000 * index) / rooms);
    return race(clients, ages);
  });
  const bytes = (await Promise.all(races)).flat();
  const after = await server.usage();
  await server.stop();
  const cpu = (used: NodeJS.ResourceUsage) => (used.userCPUTime + used.systemCPUTime) / 1e6;
  const rate = (each: number[]) => (sum(each) / each.length / RACE_SECONDS / 1000).toFixed(2);
  return {
    rooms: `${rooms} of ${players}`,
    'age of standings, ms: p50, p99, worst': [0.5, 0.99, 1]
      .map((share) => whole(percentile(ages, share)))
      .join(', '),
    'server CPU, s': (cpu(after) - cpu(before)).toFixed(1),
    'peak MB': whole(after.maxRSS / 1000),
    'kB a second to a player': rate(bytes.map(({ live }) => live)),
    'with the result': rate(bytes.map(({ all }) => all)),
    'load average': loadavg()[0].toFixed(1),
  };
}

async function benchClosing(): Promise<Row[]> {
  const server = await startServer();
  async function openAndClose(): Promise<void> {
    const clients = await fillRoom(server.url, 2);
    await new Promise<void>((begun) => {
      clients[1].onMessage = (...[type]) => type === 'race' && begun();
      clients[0].send('start');
    });
    await Promise.all(clients.map(({ socket }) => socket.leave()));
  }
  const rows = [];
  for (let closed = 0; closed <= 2 * CLOSED_ROOMS; closed += CLOSED_ROOMS) {
    for (let room = 0; closed > 0 && room < CLOSED_ROOMS; room += 20)
      await Promise.all(Array.from({ length: 20 }, openAndClose));
    await support.until(async () => (await server.health()).rooms === 0);
    const { heapUsed, rss } = await server.usage(true);
    rows.push({
      'rooms closed': whole(closed),
      'heap MB': (heapUsed / 1e6).toFixed(1),
      'process MB': whole(rss / 1e6),
    });
  }
  await server.stop();
  return rows;
}

export async function benchRooms(): Promise<void> {
  execSync('npm run build:rooms', { cwd: ROOT, stdio: 'pipe' });
  support = await loadSupport();
  const rows = [];
  for (const crowd of CROWDS) rows.push(await benchCrowd(crowd));
  printTable(rows);
  printTable(await benchClosing());
}
