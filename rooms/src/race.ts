/** One race: every run, stepped as its inputs arrive. It knows no sockets, and is told the time. */
import type { Run } from 'arcade-elements/headless';
import type { Rules } from '../../leaderboard/src/games.js';
import { InputLog, spansOf, type InputSpan } from '../../src/core/replay/input-log.js';
import {
  MOST_TICKS_IN_A_MESSAGE,
  ranked,
  TICKS_PER_SECOND,
  type FinalStanding,
  type RaceOptions,
  type Racer,
  type ServerMessages,
} from '../../src/room/protocol.js';

type Update = ServerMessages['update'];

/** These four are in milliseconds. */
const COUNT = 3000;
const MOST_AHEAD = 2000;
const MOST_LATE = 5000;
/** Each change of the runs that somebody sees costs them the inputs so far. */
const BETWEEN_CHOICES = 3000;
const BOARDS_ON_SHOW = 4;
/** Of one run in one update. A player's connection has their own inputs to carry too. */
const MOST_BATCHES = { player: 30, spectator: 300 };

interface Runner {
  readonly id: number;
  readonly name: string;
  /** Of their earlier races. */
  readonly total: number;
  readonly run: Run;
  /** The accepted inputs, as they came. */
  readonly batches: string[];
  /** The rules have thrown, so the run has no replay. */
  isBroken: boolean;
  told: { score: number; over: boolean };
}

interface Viewer {
  shown: Runner[];
  /** How many batches of each run they have. */
  readonly sent: Map<Runner, number>;
}

const racerOf = ({ id, name, run }: Runner): Racer => ({
  id,
  name,
  score: run.score,
  over: run.over,
});

/** Nothing for a text that is damaged or too long. */
function readSpans(text: string): { spans: InputSpan[]; ticks: number } | undefined {
  try {
    const spans = [...spansOf(text)];
    const ticks = spans.reduce((sum, span) => sum + span[1], 0);
    return ticks <= MOST_TICKS_IN_A_MESSAGE ? { spans, ticks } : undefined;
  } catch {
    return undefined;
  }
}

export class Race {
  readonly number: number;
  readonly #options: RaceOptions;
  readonly #startsAt: number;
  readonly #runners = new Map<number, Runner>();
  readonly #viewers = new Map<number, Viewer>();
  #chosenAt = -Infinity;

  constructor(
    number: number,
    game: Rules,
    options: RaceOptions,
    players: readonly { id: number; name: string; total: number }[],
    now: number,
  ) {
    this.number = number;
    this.#options = options;
    this.#startsAt = now + COUNT;
    for (const { id, name, total } of players) {
      const run = game.start(options);
      const told = { score: run.score, over: false };
      this.#runners.set(id, { id, name, total, run, batches: [], isBroken: false, told });
    }
  }

  isOver(now: number): boolean {
    return this.#isTooLate(now) || [...this.#runners.values()].every(({ run }) => run.over);
  }

  /** All that somebody needs to play or watch from now on. */
  introduce(id: number, now: number): ServerMessages['race'] {
    const viewer: Viewer = { shown: [], sent: new Map() };
    this.#viewers.set(id, viewer);
    this.#choose(id, viewer, this.#sorted());
    return {
      number: this.number,
      options: this.#options,
      elapsed: this.elapsed(now),
      racers: [...this.#runners.values()].map(racerOf),
      inputs: this.#runners.get(id)?.batches.join('') ?? '',
    };
  }

  elapsed(now: number): number {
    return Math.floor(now - this.#startsAt);
  }

  /**
   * Plays the inputs that follow tick `from`, but for those that it has already. If they are early,
   * damaged or leave a gap, it plays none, and gives the tick to send from. Throws what the rules throw.
   */
  receive(id: number, from: number, text: string, now: number): number | undefined {
    const runner = this.#runners.get(id);
    if (!runner || runner.run.over || this.#isTooLate(now)) return undefined;
    const { run } = runner;
    const inputs = readSpans(text);
    const allowed = ((this.elapsed(now) + MOST_AHEAD) * TICKS_PER_SECOND) / 1000;
    if (!inputs || from > run.tick || from + inputs.ticks > allowed) return run.tick;
    const batch = new InputLog();
    let tick = from;
    try {
      for (const [input, ticks] of inputs.spans)
        for (let left = ticks; left > 0 && !run.over; left--) {
          if (tick++ < run.tick) continue;
          run.step(input);
          batch.add(input);
        }
    } catch (error) {
      runner.isBroken = true;
      run.end();
      throw error;
    }
    const accepted = batch.toString();
    if (accepted) runner.batches.push(accepted);
    return undefined;
  }

  /** Somebody has gone for good. Their score stands, unless they were removed. */
  dropOut(id: number, keepsScore: boolean): void {
    this.#runners.get(id)?.run.end();
    this.#viewers.delete(id);
    if (keepsScore || !this.#runners.delete(id)) return;
    this.#chosenAt = -Infinity;
  }

  /** The scores that have changed since the last call. */
  takeChanges(now: number): Update[1] {
    if (now - this.#chosenAt >= BETWEEN_CHOICES) {
      this.#chosenAt = now;
      const sorted = this.#sorted();
      for (const [id, viewer] of this.#viewers) this.#choose(id, viewer, sorted);
    }
    const changes: Update[1] = [];
    for (const runner of this.#runners.values()) {
      const { score, over } = runner.run;
      if (score === runner.told.score && over === runner.told.over) continue;
      runner.told = { score, over };
      changes.push([runner.id, score, over]);
    }
    return changes;
  }

  /** The runs that somebody sees, each with the inputs that they do not have yet. */
  takeShown(id: number): Update[2] {
    const viewer = this.#viewers.get(id);
    const most = this.#runners.has(id) ? MOST_BATCHES.player : MOST_BATCHES.spectator;
    return (viewer?.shown ?? []).map((runner) => {
      const from = viewer!.sent.get(runner) ?? 0;
      const batches = runner.batches.slice(from, from + most);
      viewer!.sent.set(runner, from + batches.length);
      return [runner.id, batches.join('')];
    });
  }

  /** A run whose inputs did not all arrive ends where they do. */
  finish(): FinalStanding[] {
    return ranked(
      [...this.#runners.values()].map((runner) => {
        runner.run.end();
        const replay = runner.isBroken ? null : runner.run.exportReplay({ player: 'human' });
        return { ...racerOf(runner), total: runner.total + runner.run.score, replay };
      }),
    );
  }

  #isTooLate(now: number): boolean {
    return this.elapsed(now) > this.#options.timeLimit * 1000 + MOST_LATE;
  }

  #sorted(): Runner[] {
    return [...this.#runners.values()].sort((one, other) => other.run.score - one.run.score);
  }

  /** A player sees the rival whose score is nearest, and anybody else the leaders. */
  #choose(id: number, viewer: Viewer, sorted: Runner[]): void {
    const own = this.#runners.get(id);
    if (!own) return void (viewer.shown = sorted.slice(0, BOARDS_ON_SHOW));
    const gapTo = ({ run }: Runner): number => Math.abs(run.score - own.run.score);
    let nearest: Runner | undefined;
    // The present rival comes first, and so stays unless another is nearer.
    for (const other of [...viewer.shown, ...sorted])
      if (other !== own && !other.run.over && (!nearest || gapTo(other) < gapTo(nearest)))
        nearest = other;
    viewer.shown = nearest ? [nearest] : [];
  }
}
