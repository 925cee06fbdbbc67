import type { Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import { publicEvent, type SimEvent, type StampedEvent } from '../../core/sim.js';
import type { GameModule } from '../contract/game-module.js';
import type { HostEvent, RunSummary } from '../contract/events.js';
import type { Shared } from '../contract/intents.js';
import type { SettingValues } from '../contract/settings.js';
import type { Settings } from '../settings/settings.js';
import { NEXT_RUN_SETTINGS } from '../settings/table.js';
import type { Store } from '../storage/store.js';
import { PilotDriver, type Driver } from './drivers.js';
import { Ledger, type Origin, type Purpose } from './ledger.js';
import type { Simulation } from './simulation.js';
import type { ReplayTimeline } from './replay-timeline.js';

/** `isHigh` is whether the hero was in the board's upper half. */
export interface Death {
  cause: string;
  tick: number;
  isHigh: boolean;
}

/** One run as the element knows it: a match, its ledger, and who has had the controls. */
export class ActiveRun {
  readonly simulation: Simulation;
  readonly ledger: Ledger;
  readonly purpose: Purpose;
  /** A person has had the controls, so only they or a method call may discard the run. */
  isPersonal: boolean;
  /** It was continued from a save. */
  isResumed = false;
  lastDeath: Death | undefined;
  shared: Shared | undefined;

  readonly #gameModule: GameModule;
  readonly #settings: SettingValues;
  readonly #race: { timeline: ReplayTimeline; simulation: Simulation } | undefined;
  #finalReplay: string | null = null;
  #pilot: PilotDriver | undefined;
  #wasPlayed = false;

  constructor(
    { gameModule, settings, store }: { gameModule: GameModule; settings: Settings; store: Store },
    simulation: Simulation,
    origin: Omit<Origin, 'isRace'>,
    rival?: ReplayTimeline,
  ) {
    this.#gameModule = gameModule;
    this.#settings = settings.values;
    this.#race = rival && { timeline: rival, simulation: rival.simulationAt(0) };
    this.purpose = origin.purpose;
    this.isPersonal = origin.purpose === 'run' && origin.player === 'human';
    this.simulation = simulation;
    this.ledger = new Ledger(gameModule, store, simulation, {
      ...origin,
      isRace: rival !== undefined,
    });
  }

  get summary(): RunSummary {
    return this.simulation.summary(this.ledger.player, this.ledger.imported);
  }

  /** The ghost's replay, and its match, which keeps in step with this one. A false one drops out, and a link to a level has none. */
  get race(): { timeline: ReplayTimeline; simulation: Simulation } | undefined {
    return this.rival?.fault || !this.rival?.replay.ticks ? undefined : this.#race;
  }

  /** The replay whose options this run has. */
  get rival(): ReplayTimeline | undefined {
    return this.#race?.timeline;
  }

  exportReplay(): string | null {
    if (this.purpose !== 'run') return null;
    const text = this.#finalReplay ?? this.simulation.exportReplay(this.ledger.player);
    // The game-over card asks on each render.
    if (this.simulation.state.over) this.#finalReplay = text;
    return text;
  }

  get thought(): Thought<unknown> | null {
    return this.#pilot?.thought ?? null;
  }

  /** The run is a person's, and can go on. */
  get isExportable(): boolean {
    return this.isPersonal && !this.simulation.state.over;
  }

  /** A person would lose something if the run were discarded. */
  get hasProgress(): boolean {
    return this.isExportable && (this.#wasPlayed || this.simulation.state.score > 0);
  }

  /** Whether a run begun now would have other options than this one. */
  isOutdatedBy(settings: SettingValues): boolean {
    return NEXT_RUN_SETTINGS.some((name) => settings[name] !== this.#settings[name]);
  }

  /** The run came from a save, so it is a person's, with progress to lose. */
  markLoaded(): void {
    this.isPersonal = this.isResumed = this.#wasPlayed = true;
    this.ledger.markUnsaved();
  }

  /** The pilot at the controls. The settings choose a new one. */
  callPilot(settings: Settings): Driver {
    return (this.#pilot ??= new PilotDriver(this.#gameModule.game, settings));
  }

  dismissPilot(): void {
    this.#pilot = undefined;
  }

  /** Throws what the driver throws, and then has not stepped. */
  step(driver: Driver): SimEvent[] {
    const { simulation, ledger } = this;
    const input = driver.nextInput(simulation.run);
    if (driver.kind === 'person') {
      this.isPersonal = true;
      this.#wasPlayed ||= input !== Input.None;
    }
    ledger.beforeMove(driver);
    const events = simulation.step(input);
    this.#race?.timeline.step(this.#race.simulation);
    const death = events.find(isDeath);
    if (death) {
      const isHigh = this.#gameModule.ui.isHeroHigh?.(simulation.previous) ?? false;
      this.lastDeath = { cause: death.cause, tick: simulation.state.tick, isHigh };
    }
    ledger.afterMove(events, simulation.previous);
    return events;
  }

  /** An event of the tick just played, as the page hears it. */
  hostEventOf(event: StampedEvent): HostEvent {
    const { type, ...added } = publicEvent(event);
    const record = type === 'gameover' && {
      record: this.ledger.setRecord,
      replay: this.exportReplay(),
    };
    return { type, detail: { ...this.summary, ...event.after, ...added, ...record } } as HostEvent;
  }
}

function isDeath(event: SimEvent): event is StampedEvent & { type: 'death' } {
  return event.type === 'death';
}
