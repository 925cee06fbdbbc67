import type { Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import { publicEvent, type SimEvent, type StampedEvent } from '../../core/sim.js';
import type { Cabinet } from '../contract/cabinet.js';
import type { Notice, Standing } from '../contract/events.js';
import type { Shared } from '../contract/intents.js';
import type { SettingValues } from '../contract/settings.js';
import type { Settings } from '../settings/settings.js';
import { NEXT_RUN_SETTINGS } from '../settings/table.js';
import type { Store } from '../storage/store.js';
import { PilotDriver, type Driver } from './drivers.js';
import { Ledger, type Origin, type Purpose } from './ledger.js';
import type { Match } from './match.js';
import type { Reel } from './replay/reel.js';

/** `isHigh` is whether the hero was in the board's upper half. */
export interface Death {
  cause: string;
  tick: number;
  isHigh: boolean;
}

/** One run as the element knows it: a match, its ledger, and who has had the controls. */
export class Playthrough {
  readonly match: Match;
  readonly ledger: Ledger;
  readonly purpose: Purpose;
  /** A person has had the controls, so only they or a method call may discard the run. */
  isPersonal: boolean;
  /** It was continued from a save. */
  isResumed = false;
  lastDeath: Death | undefined;
  shared: Shared | undefined;

  readonly #cabinet: Cabinet;
  readonly #settings: SettingValues;
  readonly #race: { reel: Reel; match: Match } | undefined;
  #finalReplay: string | null = null;
  #pilot: PilotDriver | undefined;
  #wasPlayed = false;

  constructor(
    { cabinet, settings, store }: { cabinet: Cabinet; settings: Settings; store: Store },
    match: Match,
    origin: Omit<Origin, 'isRace'>,
    rival?: Reel,
  ) {
    this.#cabinet = cabinet;
    this.#settings = settings.values;
    this.#race = rival && { reel: rival, match: rival.matchAt(0) };
    this.purpose = origin.purpose;
    this.isPersonal = origin.purpose === 'run' && origin.player === 'human';
    this.match = match;
    this.ledger = new Ledger(cabinet, store, match, { ...origin, isRace: rival !== undefined });
  }

  get standing(): Standing {
    return this.match.standing(this.ledger.player, this.ledger.imported);
  }

  /** The ghost's replay, and its match, which keeps in step with this one. A false one drops out, and a link to a level has none. */
  get race(): { reel: Reel; match: Match } | undefined {
    return this.rival?.fault || !this.rival?.replay.ticks ? undefined : this.#race;
  }

  /** The replay whose options this run has. */
  get rival(): Reel | undefined {
    return this.#race?.reel;
  }

  exportReplay(): string | null {
    if (this.purpose !== 'run') return null;
    const text = this.#finalReplay ?? this.match.exportReplay(this.ledger.player);
    // The game-over card asks on each render.
    if (this.match.state.over) this.#finalReplay = text;
    return text;
  }

  get thought(): Thought<unknown> | null {
    return this.#pilot?.thought ?? null;
  }

  /** The run is a person's, and can go on. */
  get isExportable(): boolean {
    return this.isPersonal && !this.match.state.over;
  }

  /** A person would lose something if the run were discarded. */
  get hasProgress(): boolean {
    return this.isExportable && (this.#wasPlayed || this.match.state.score > 0);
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
    return (this.#pilot ??= new PilotDriver(this.#cabinet.game, settings));
  }

  dismissPilot(): void {
    this.#pilot = undefined;
  }

  /** Throws what the driver throws, and then has not stepped. */
  step(driver: Driver): SimEvent[] {
    const { match, ledger } = this;
    const input = driver.nextInput(match.run);
    if (driver.kind === 'person') {
      this.isPersonal = true;
      this.#wasPlayed ||= input !== Input.None;
    }
    ledger.beforeMove(driver);
    const events = match.step(input);
    this.#race?.reel.step(this.#race.match);
    const death = events.find(isDeath);
    if (death) {
      const isHigh = this.#cabinet.ui.isHeroHigh?.(match.previous) ?? false;
      this.lastDeath = { cause: death.cause, tick: match.state.tick, isHigh };
    }
    ledger.afterMove(events, match.previous);
    return events;
  }

  /** An event of the tick just played, as the page hears it. */
  noticeOf(event: StampedEvent): Notice {
    const { type, ...added } = publicEvent(event);
    const record = type === 'gameover' && {
      record: this.ledger.setRecord,
      replay: this.exportReplay(),
    };
    return { type, detail: { ...this.standing, ...event.after, ...added, ...record } } as Notice;
  }
}

function isDeath(event: SimEvent): event is StampedEvent & { type: 'death' } {
  return event.type === 'death';
}
