/** One race as this device has it: the clock, the server's scores, its own run and those it shows. */
import type { RunOptions } from '../core/sim.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { Lane } from '../shell/contract/lane.js';
import type { GameMedia } from '../shell/contract/seam.js';
import { inputsIn, OwnRun } from './own-run.js';
import { ranked, type RaceOptions, type Racer, type ServerMessages } from './protocol.js';
import { ShownRun } from './shown-run.js';

/** Milliseconds by which the clock may be behind the server's. Setting it right skips ticks. */
const MOST_BEHIND = 1000;
const LAST_SECONDS = 10;

export const runOptionsOf = (options: RaceOptions): RunOptions => ({ ...options, startStage: 1 });

export class LiveRace {
  readonly number: number;
  readonly options: RaceOptions;
  readonly own: OwnRun | undefined;
  racers = new Map<number, Racer>();
  /** A player's rival, or a spectator's boards, each of which keeps its place. */
  shown: ShownRun[] = [];
  hasBegun = false;

  readonly #media: GameMedia;
  readonly #runs = new Map<number, ShownRun>();
  /** When the first tick is played here, which is one trip later than on the server. */
  #startsAt = Infinity;
  #elapsed: number;

  /** `lane` is for a player. */
  constructor(race: ServerMessages['race'], media: GameMedia, lane: Lane | undefined) {
    this.number = race.number;
    this.options = race.options;
    this.own = lane && new OwnRun(lane, race.inputs);
    this.#media = media;
    this.#elapsed = race.elapsed;
    this.resume(race);
  }

  /** Of the count of three, and then 0. */
  get count(): number {
    return Math.max(Math.ceil(-this.#elapsed / 1000), 0);
  }

  get secondsLeft(): number {
    return Math.max(Math.ceil(this.options.timeLimit - Math.max(this.#elapsed, 0) / 1000), 0);
  }

  get isEnding(): boolean {
    return this.hasBegun && this.secondsLeft <= Math.min(LAST_SECONDS, this.options.timeLimit / 2);
  }

  get standings(): (Racer & { rank: number })[] {
    return ranked(this.racers.values());
  }

  /** With a new connection, the server sends every run from its start again. */
  resume({ racers, elapsed, inputs }: ServerMessages['race']): void {
    this.racers = new Map(racers.map((racer) => [racer.id, racer]));
    this.#runs.clear();
    this.shown = [];
    this.own?.resendFrom(inputsIn(inputs).length);
    this.#setClock(elapsed);
  }

  update([elapsed, scores, shown]: ServerMessages['update']): void {
    this.#setClock(elapsed);
    for (const [id, score, over] of scores)
      Object.assign(this.racers.get(id) ?? {}, { score, over });
    const wanted = shown.map(([id, inputs]) => {
      const run = this.#runs.get(id) ?? new ShownRun(id, this.#media, runOptionsOf(this.options));
      this.#runs.set(id, run);
      run.add(inputs);
      return run;
    });
    const added = wanted.filter((run) => !this.shown.includes(run));
    const kept = this.shown.flatMap((run) =>
      wanted.includes(run) ? run : (run.hide(), added.shift() ?? []),
    );
    this.shown = [...kept, ...added];
  }

  /** Plays up to `now`. `seconds` is the time since the last frame, if this is one. */
  advance(now: number, seconds?: number): void {
    const [lane, before] = [this.own?.lane, this.#secondsToBeep];
    this.#elapsed = Math.max(now - this.#startsAt, this.#elapsed);
    const ticks = Math.max((this.#elapsed * TICKS_PER_SECOND) / 1000, 0);
    if (!this.hasBegun && this.#elapsed >= 0) {
      this.hasBegun = true;
      lane?.setPhase('playing');
    }
    this.own?.playUntil(Math.floor(ticks), seconds !== undefined);
    if (seconds === undefined) return;
    if (this.#secondsToBeep && this.#secondsToBeep !== before) lane?.beep();
    for (const run of this.shown) run.advance(seconds);
    if (!lane) return this.#paintBoards(seconds);
    const [rival] = this.shown;
    const name = rival?.isCaughtUp && this.racers.get(rival.id)?.name;
    lane.rival = name ? { name, run: rival.run } : undefined;
    lane.frame(seconds, this.hasBegun ? ticks % 1 : 1);
  }

  /** A board's first picture is slow, so a frame has at most one. */
  #paintBoards(seconds: number): void {
    const next = this.shown.find((run) => !run.canvas && run.isCaughtUp);
    for (const run of this.shown) if (run.canvas || run === next) run.paint(seconds);
  }

  get #secondsToBeep(): number {
    return this.isEnding ? this.secondsLeft : this.count;
  }

  /** The message that came fastest tells the time best. */
  #setClock(elapsed: number): void {
    const startsAt = performance.now() - elapsed;
    if (startsAt < this.#startsAt - (this.hasBegun ? MOST_BEHIND : 0)) this.#startsAt = startsAt;
  }
}
