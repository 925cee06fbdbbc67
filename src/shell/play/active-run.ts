import type { Player, Rival, Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import { times } from '../../core/math.js';
import type { MedalTracker } from '../../core/medals.js';
import type { SavedRun } from '../../core/save.js';
import { publicEvent, type RunState, type SimEvent, type EventWithTotals } from '../../core/sim.js';
import type { Size } from '../../graphics/renderer.js';
import type { HostEvent, RunSummary } from '../contract/events.js';
import type { GameModule } from '../contract/game-module.js';
import type { Seating, SettingValues } from '../contract/settings.js';
import type { Settings } from '../settings/settings.js';
import { NEXT_RUN_SETTINGS } from '../settings/table.js';
import type { Store } from '../storage/store.js';
import { Lessons } from './lessons.js';
import type { Challenge } from './links.js';
import type { ReplayTimeline } from './replay-timeline.js';
import { isRound } from './rounds.js';
import { RunProgress } from './run-progress.js';
import { RunRecord } from './run-record.js';
import { RunSave } from './run-save.js';
import { Seat, type InputSource, type Person } from './seats.js';
import type { Simulation } from './simulation.js';

/** A `preview` is the board behind the title screen, which is never stepped. A `lane` is in a race. */
export type Purpose = 'preview' | 'demo' | 'run' | 'lane';

export interface RunDependencies {
  gameModule: GameModule;
  settings: Settings;
  store: Store;
  people: readonly Person[];
}

/** What a run is, apart from its state. */
interface Origin {
  purpose: Purpose;
  player: Player;
  imported?: boolean;
  challenge?: Challenge;
  /** Of its built-in pilots, in place of the setting. */
  skill?: Rival;
  /** A pilot has the second seat. */
  hasAiPartner?: boolean;
  /** What has heard the past of a continued run. */
  medals?: MedalTracker;
}

/** `isHigh` is whether the hero was in the board's upper half. */
export interface Death {
  cause: string;
  tick: number;
  isHigh: boolean;
}

interface Race {
  timeline: ReplayTimeline;
  simulation: Simulation;
}

/** One run as the element knows it: its simulation, its seats, its record and its save. */
export class ActiveRun {
  readonly simulation: Simulation;
  readonly record: RunRecord;
  readonly save: RunSave;
  readonly progress: RunProgress;
  readonly lessons: Lessons;
  readonly purpose: Purpose;
  readonly seating: Seating;
  readonly imported: boolean;
  readonly challenge: Challenge | undefined;
  /** `human` only while no AI has made a move. */
  player: Player;
  /** A person has had the controls, so only they or a method call may discard the run. */
  isPersonal: boolean;
  /** It was continued from a save. */
  isResumed = false;
  /** The day of the streak that it counts for, if it has the daily seed. */
  day: number | undefined;
  lastDeath: Death | undefined;
  /** The state one tick before that death. */
  lastAlive: RunState | undefined;

  readonly #gameModule: GameModule;
  readonly #settings: SettingValues;
  readonly #seats: readonly Seat[];
  readonly #race: Race | undefined;
  #finalReplay: string | null = null;
  #wasPlayed = false;

  constructor(dependencies: RunDependencies, simulation: Simulation, origin: Origin) {
    const { gameModule, settings, store, people } = dependencies;
    const { purpose, player, imported = false, challenge } = origin;
    const { sim } = gameModule;
    const { state } = (this.simulation = simulation);
    this.#gameModule = gameModule;
    this.#settings = settings.values;
    this.#seats = times(
      state.players,
      (seat) =>
        new Seat(people[seat], gameModule, settings, {
          skill: origin.skill,
          seat: state.players > 1 ? seat : undefined,
        }),
    );
    this.seating = state.players === 1 ? 'solo' : origin.hasAiPartner ? 'withAi' : 'pair';
    this.lessons = new Lessons(gameModule, store);
    this.progress = new RunProgress(gameModule, settings, store, origin.medals);
    const timeline = challenge?.ghost;
    this.#race = timeline && { timeline, simulation: timeline.simulationAt(0) };
    this.purpose = purpose;
    this.player = player;
    this.imported = imported;
    this.challenge = challenge;
    this.isPersonal = purpose === 'run' && player === 'human';
    const isRanked = purpose === 'run' && state.startStage === 1 && !imported;
    this.record = new RunRecord(store, sim, state, player, isRanked);
    if (purpose !== 'preview') this.record.playFor(player);
    const isSaved = purpose !== 'lane' && !challenge && !isRound(state, sim);
    this.save = new RunSave(gameModule, store, isSaved, () => this.savedRun);
  }

  get state(): RunState {
    return this.simulation.state;
  }

  get summary(): RunSummary {
    return this.simulation.summary(this.player, this.imported);
  }

  /** The ghost, which keeps in step with this run. One whose replay proves false drops out. */
  get race(): Race | undefined {
    return this.#race?.timeline.fault ? undefined : this.#race;
  }

  get thought(): Thought<unknown> | null {
    return this.#seats.find((seat) => seat.thought)?.thought ?? null;
  }

  /** The mouse and fingers belong to the first seat. */
  get pointer(): Seat['pointer'] {
    return this.#seats[0].pointer;
  }

  get savedRun(): SavedRun<RunState> {
    const { state, player, imported } = this;
    return { state, player, imported, replay: this.simulation.exportReplay(player) ?? undefined };
  }

  /** A person has made every move of it. */
  get isPersonsOwn(): boolean {
    return this.purpose === 'run' && this.player === 'human' && !this.imported;
  }

  /** The run is a person's, and can go on. */
  get isExportable(): boolean {
    return this.isPersonal && !this.state.over;
  }

  /** A person would lose something if the run were discarded. */
  get hasProgress(): boolean {
    return this.isExportable && (this.#wasPlayed || this.state.score > 0);
  }

  exportReplay(): string | null {
    if (this.purpose === 'preview' || this.purpose === 'demo') return null;
    const text = this.#finalReplay ?? this.simulation.exportReplay(this.player);
    // The game-over card asks on each render.
    if (this.state.over) this.#finalReplay = text;
    return text;
  }

  /** Whether a run begun now would have other options than this one. */
  isOutdatedBy(settings: SettingValues): boolean {
    return NEXT_RUN_SETTINGS.some((name) => settings[name] !== this.#settings[name]);
  }

  /** The run came from a save, so it is a person's, with progress to lose. */
  markLoaded(): void {
    this.isPersonal = this.isResumed = this.#wasPlayed = true;
    this.save.markUnsaved();
  }

  dismissPilots(): void {
    for (const seat of this.#seats) seat.dismissPilot();
  }

  /** Stores what would be lost if the run were abandoned now. */
  store(): void {
    this.record.write();
    this.progress.write();
    this.save.write();
  }

  /** Throws what a pilot throws, and then has not stepped. */
  step(isAi: boolean, size: Size): SimEvent[] {
    const { simulation } = this;
    const inputs = this.#seats.map((seat, at) =>
      this.#inputFrom(seat.source(isAi || (at > 0 && this.seating === 'withAi')), size),
    );
    const events = simulation.step(inputs);
    if (!isAi) this.lessons.observe(this.state, inputs[0], events);
    this.#race?.timeline.step(this.#race.simulation);
    const death = events.find(isDeath);
    if (death) {
      const isHigh = this.#gameModule.ui.isHeroHigh?.(simulation.previous) ?? false;
      this.lastDeath = { cause: death.cause, tick: this.state.tick, isHigh };
      this.lastAlive = simulation.previous;
    }
    if (this.#isCheckpoint(events)) this.store();
    return events;
  }

  /** An event of the tick just played, as the page hears it. */
  hostEventOf(event: EventWithTotals): HostEvent {
    const { type, ...added } = publicEvent(event);
    const result = type === 'gameover' && {
      record: this.record.isNew,
      replay: this.exportReplay(),
    };
    const seat = (type === 'score' || type === 'death') && { seat: 0 };
    return {
      type,
      detail: { ...this.summary, ...event.after, ...seat, ...added, ...result },
    } as HostEvent;
  }

  #inputFrom(source: InputSource, size: Size): Input {
    const input = source.nextInput(this.simulation, size);
    if (source.kind === 'person') {
      this.isPersonal = true;
      this.#wasPlayed ||= input !== Input.None;
      this.save.markUnsaved();
    } else this.#handToPilot(source.kind === 'hostPilot');
    return input;
  }

  /** What was done before a pilot's move still counts, for whoever did it. */
  #handToPilot(isHostsOwn: boolean): void {
    const { record, save } = this;
    if (this.player === 'human') {
      record.write();
      record.playFor((this.player = 'ai'));
      // The save is marked as the AI's now, or it would be a free retry once the AI had lost the run.
      if (save.isInUse) save.markUnsaved();
    }
    const endsRanking = isHostsOwn && record.isRanked;
    if ((save.slot && save.unsaved === 'person') || endsRanking) this.store();
    if (endsRanking) record.isRanked = false;
    save.unsaved = 'ai';
  }

  #isCheckpoint(events: readonly SimEvent[]): boolean {
    const { state, previous } = this.simulation;
    if (state.over || state.lives !== previous.lives || state.stage !== previous.stage) return true;
    const checkpoints = this.#gameModule.saves?.checkpoints ?? [];
    return events.some(({ type }) => checkpoints.includes(type));
  }
}

function isDeath(event: SimEvent): event is EventWithTotals & { type: 'death' } {
  return event.type === 'death';
}
