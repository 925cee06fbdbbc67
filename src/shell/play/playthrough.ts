import type { Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import type { SavedRun } from '../../core/save.js';
import { publicEvent, type RunState, type SimEvent, type StampedEvent } from '../../core/sim.js';
import type { Cabinet } from '../contract/cabinet.js';
import type { Notice, Standing } from '../contract/events.js';
import type { SettingValues } from '../contract/settings.js';
import { NEXT_RUN_SETTINGS } from '../settings/table.js';
import type { Store } from '../storage/store.js';
import { PilotDriver, type Driver } from './drivers.js';
import { Ledger, type Purpose } from './ledger.js';
import { Match } from './match.js';

/** One run as the element knows it: a match, its ledger, and who has had the controls. */
export class Playthrough {
  readonly match: Match;
  readonly ledger: Ledger;
  readonly purpose: Purpose;
  /** A person has had the controls, so only they or a method call may discard the run. */
  isPersonal: boolean;
  /** `before` is the state one tick earlier. */
  lastDeath: { cause: string; before: RunState } | undefined;

  readonly #cabinet: Cabinet;
  readonly #settings: SettingValues;
  #pilot: PilotDriver | undefined;
  #wasPlayed = false;

  constructor(
    cabinet: Cabinet,
    settings: SettingValues,
    store: Store,
    run: SavedRun<RunState>,
    purpose: Purpose,
  ) {
    this.#cabinet = cabinet;
    this.#settings = settings;
    this.purpose = purpose;
    this.isPersonal = purpose === 'run' && run.player === 'human';
    this.match = new Match(cabinet.sim, run.state);
    this.ledger = new Ledger(cabinet, store, run, purpose);
  }

  get standing(): Standing {
    const { name: game, rules } = this.#cabinet.sim;
    const { seed, pace, startStage, startLives, timeLimit, tick, score, stage, lives } =
      this.match.state;
    const { player, imported } = this.ledger;
    const options = { seed, pace, startStage, startLives, timeLimit, levels: null };
    return { game, rules, ...options, player, imported, tick, score, stage, lives };
  }

  get thought(): Thought<unknown> | null {
    return this.#pilot?.thought ?? null;
  }

  /** A person would lose something if the run were discarded. */
  get hasProgress(): boolean {
    const { over, score } = this.match.state;
    return this.isPersonal && !over && (this.#wasPlayed || score > 0);
  }

  /** Whether a run begun now would have other options than this one. */
  isOutdatedBy(settings: SettingValues): boolean {
    return NEXT_RUN_SETTINGS.some((name) => settings[name] !== this.#settings[name]);
  }

  /** The run came from a save, so it is a person's, with progress to lose. */
  markLoaded(): void {
    this.isPersonal = this.#wasPlayed = true;
    this.ledger.markUnsaved();
  }

  /** The pilot at the controls. The settings choose a new one. */
  callPilot(settings: SettingValues): Driver {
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
    for (const event of events)
      if (isDeath(event)) this.lastDeath = { cause: event.cause, before: match.previous };
    ledger.afterMove(events, match.previous);
    return events;
  }

  /** An event of the tick just played, as the page hears it. */
  noticeOf(event: StampedEvent): Notice {
    const { type, ...added } = publicEvent(event);
    const record = type === 'gameover' && { record: this.ledger.setRecord };
    return { type, detail: { ...this.standing, ...event.after, ...added, ...record } } as Notice;
  }
}

function isDeath(event: SimEvent): event is StampedEvent & { type: 'death' } {
  return event.type === 'death';
}
