import {
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Pace } from '../core/game.js';
import type { RunOptions } from '../core/sim.js';
import { canShowGames, TOO_OLD } from '../shell/contract/browsers.js';
import type { LabelsFor, Translate } from '../shell/contract/labels.js';
import { focusInPlace } from '../shell/page/focus-in-place.js';
import { LABELS_PROPERTY, Localizer } from '../shell/page/localizer.js';
import { adoptStyles } from '../shell/page/styles.js';
import { fixedSeed, randomSeed } from '../shell/settings/seeds.js';
import { Settings } from '../shell/settings/settings.js';
import { Controls } from './controls.js';
import { LABELS } from './labels.js';
import { isSameLineup, lineupOf, type Fault, type Racer } from './lineup.js';
import { replayOf, type Race, type Standing } from './race.js';
import { Session } from './session.js';
import { STYLES } from './styles.js';
import { raceFrame, resultOf, type View } from './template.js';
import { watchPage } from './watch-page.js';

const USUAL_SECONDS = 60;
/** Milliseconds in which the podium ignores presses, which are still meant for play. Each press of action starts them again. */
const PODIUM_GRACE = 1000;
/** Milliseconds in view after which a game whose script has not run is named. */
const SCRIPT_PATIENCE = 5000;
/** In seconds. A longer gap is a hiccup, not time to be made up. */
const LONGEST_FRAME = 0.1;

/**
 * Races the games inside it on one seed and one clock. Each is a person, an AI or a replay.
 *
 * @tagname arcade-race
 *
 * @fires {CustomEvent<{ seed: string; pace: string; timeLimit: number | null }>} racestart - The count of three is over.
 * @fires {CustomEvent<{ standings: { name: string; score: number; rank: number; over: boolean; replay: string | null }[] }>} raceover - The race is over.
 *
 * @slot - The games, each with its name in a `racer` attribute.
 *
 * @csspart standings - The bar that shows who leads.
 * @csspart card - The title, pause and podium cards.
 * @csspart button - The buttons of the cards.
 * @csspart primary - The main one of those.
 */
export class ArcadeRace extends LitElement {
  /** Every string that a visitor sees or hears, by the key that `labels` replaces it with. */
  static readonly defaultLabels = LABELS;

  static override properties: PropertyDeclarations = {
    seed: {},
    pace: {},
    timeLimit: { attribute: 'time-limit' },
    labels: LABELS_PROPERTY,
  };

  /** Any text, or `daily` for today's UTC date. Empty gives a fresh seed for each race. */
  declare seed: string | number | null | undefined;
  /** `standard` or `relaxed`. */
  declare pace: Pace | null | undefined;
  /** Seconds in a race, 10 to 3,600; 60 by default. */
  declare timeLimit: number | string | null | undefined;
  /** Replaces any of the strings in `defaultLabels`. In the attribute, as JSON. */
  declare labels: LabelsFor<keyof typeof LABELS> | null | undefined;

  readonly #localizer = new Localizer(this, 'arcade-race', LABELS);
  readonly #settings = new Settings({ lastStartStage: 1, lives: 1 }, (message) =>
    console.warn(`<arcade-race>: ${message}`),
  );
  readonly #session = new Session({
    onStart: () => this.#announceStart(),
    onOver: () => this.#announceResult(),
    onError: (error) => reportError(error),
  });
  readonly #commands: View['commands'] = {
    start: () => (this.start(), this.scrollIntoView({ block: 'nearest', behavior: 'instant' })),
    // A button passes its event.
    rematch: (isAction) => this.#afterGrace(() => this.start(), isAction === true),
    stop: () => this.#afterGrace(() => this.stop()),
    togglePause: () =>
      this.#change((race) => (race.phase === 'paused' ? race.countIn() : race.pause())),
    toggleMute: () => this.#change(toggleMute),
    seek: (tick) => this.#change((race) => race.seek(tick)),
    chooseSkill: (runner, skill) => (this.#session.chooseSkill(runner, skill), this.#open(true)),
    onPress: () => this.#change((race) => race.runners.forEach(({ lane }) => lane.allowSound())),
  };
  readonly #controls = new Controls(this.#session, this.#commands);
  /** What `#settings` was last given, so that a bad value is warned of once. */
  readonly #given: Record<string, unknown> = {};
  #racers: readonly Racer[] = [];
  #fault: Fault | undefined;
  /** `start()` came before the games' scripts. */
  #startsWhenReady = false;
  #scriptTimer: ReturnType<typeof setTimeout> | undefined;
  #announcement = '';
  #endedAt = -Infinity;
  #isSeen = true;
  #hasAskedForFrame = false;
  #rendered = '';
  #connection: AbortController | undefined;
  #unsubscribe: (() => void)[] = [];

  /** Each lane's name, score and rank, best first. Equal scores share a rank. */
  get standings(): Standing[] {
    return (
      this.#session.race?.ranked.map(({ name, score, rank, over }) => ({
        name,
        score,
        rank,
        over,
      })) ?? []
    );
  }

  /** Counts three, and begins a race. Does nothing while one is under way. */
  start(): void {
    if (this.#session.race?.isUnderWay) return;
    this.#open(this.#session.race?.phase === 'title');
    this.#startsWhenReady = !this.#session.race && !this.#fault;
    this.#change((race) => race.countIn());
    if (this.#session.race?.people.length) this.focus();
  }

  /** Ends any race with no result, and goes back to the title screen. */
  stop(): void {
    this.#startsWhenReady = false;
    this.#open();
  }

  /** Gives the race the keyboard, without scrolling. */
  override focus(): void {
    if (this.isConnected) this.performUpdate();
    const frame = this.renderRoot?.querySelector<HTMLElement>('.frame');
    if (frame) focusInPlace(frame);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection?.abort();
    const pageWindow = this.ownerDocument.defaultView;
    if (!pageWindow || !canShowGames()) return;
    adoptStyles(this, pageWindow, STYLES);
    watchPage(this, pageWindow, (this.#connection = new AbortController()).signal, {
      controls: this.#controls,
      onChildren: () => this.#followChildren(),
      onClick: this.#commands.onPress,
      onAway: () => this.#change((race) => race.people.length > 0 && race.pause()),
      onSeen: (isSeen) => ((this.#isSeen = isSeen), this.#askForFrame(), this.#timeScripts()),
    });
    // A parser or a framework adds the children after this.
    queueMicrotask(() => this.#followChildren());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#connection = undefined;
    this.#open();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const names = ['seed', 'pace', 'timeLimit', 'labels'];
    if (this.#session.race?.phase === 'title' && names.some((name) => changed.has(name)))
      this.#open();
  }

  protected override render(): TemplateResult {
    if (!canShowGames()) return html`<p>${TOO_OLD}</p>`;
    const [session, commands, translate] = [this.#session, this.#commands, this.#translate];
    const view = {
      session,
      commands,
      translate,
      fault: this.#fault,
      announcement: this.#announcement,
    };
    this.#rendered = this.#summary;
    return raceFrame(
      view,
      session.race?.runners.length ?? Math.min(this.childElementCount || 1, 4),
    );
  }

  get #translate(): Translate {
    return this.#localizer.for(this.labels).translate;
  }

  /** All that can change on any frame. */
  get #summary(): string {
    const { race } = this.#session;
    const time = race && (race.isRecorded ? race.tick >> 3 : race.secondsLeft);
    return JSON.stringify([
      race?.phase,
      race?.phase === 'count' && race.count,
      time,
      this.standings,
    ]);
  }

  /** The settings are read as a game reads its own, with the same warnings. */
  #options(keptSeed: string | undefined): RunOptions {
    const settings = this.#settings;
    for (const name of ['seed', 'pace', 'timeLimit'] as const)
      if (this[name] !== this.#given[name]) settings.set(name, (this.#given[name] = this[name]));
    const { seed, pace, timeLimit } = settings.values;
    const chosen = fixedSeed(seed, new Date()) ?? keptSeed ?? randomSeed();
    return { seed: chosen, pace, startStage: 1, timeLimit: timeLimit ?? USUAL_SECONDS };
  }

  /** Reads the children afresh, and shows the title screen or the reason why there can be no race. */
  #open(keepsSeed = false): void {
    const lineup = this.#connection ? lineupOf(this) : { waitsFor: [] };
    const seed = keepsSeed ? this.#session.race?.options.seed : undefined;
    this.#racers = 'racers' in lineup ? lineup.racers : [];
    this.#fault = 'fault' in lineup ? lineup.fault : undefined;
    for (const stop of this.#unsubscribe) stop();
    if (this.#racers.length > 0)
      this.#session.open(this.#racers, this.#options(seed), this.#translate);
    else this.#session.close();
    this.#unsubscribe = this.#racers.map(({ seam }) =>
      seam.subscribe(() => this.#session.race?.phase === 'title' && this.#followChildren()),
    );
    if ('waitsFor' in lineup)
      for (const tag of lineup.waitsFor)
        void customElements.whenDefined(tag).then(() => this.#followChildren());
    this.#timeScripts();
    this.requestUpdate();
  }

  /** Only in view, because the loader fetches no game before then. */
  #timeScripts(): void {
    clearTimeout(this.#scriptTimer);
    if (!this.#connection || !this.#isSeen || this.#session.race || this.#fault) return;
    this.#scriptTimer = setTimeout(() => {
      const lineup = lineupOf(this);
      if (!('waitsFor' in lineup)) return;
      this.#fault = { label: 'faultNotLoaded', values: { tag: lineup.waitsFor[0] } };
      this.requestUpdate();
    }, SCRIPT_PATIENCE);
  }

  #followChildren(): void {
    const { race } = this.#session;
    if (race?.isUnderWay) {
      for (const runner of race.runners)
        if (runner.racer.element.parentNode !== this) this.#session.release(runner);
      return this.requestUpdate();
    }
    const lineup = lineupOf(this);
    if (race && 'racers' in lineup && isSameLineup(lineup.racers, this.#racers)) return;
    this.#open(race?.phase === 'title');
    if (this.#startsWhenReady) this.start();
  }

  #change(change: (race: Race) => unknown): void {
    if (this.#session.race) change(this.#session.race);
    this.requestUpdate();
    this.#askForFrame();
  }

  #afterGrace(act: () => void, isAction = false): void {
    if (this.#session.race?.phase !== 'over' || performance.now() - this.#endedAt >= PODIUM_GRACE)
      act();
    else if (isAction) this.#endedAt = performance.now();
  }

  #askForFrame(last?: number): void {
    const pageWindow = this.ownerDocument.defaultView;
    if (this.#hasAskedForFrame || !this.#isSeen || !this.#session.race?.needsFrames || !pageWindow)
      return;
    this.#hasAskedForFrame = true;
    pageWindow.requestAnimationFrame((time) => this.#playFrame(time, last ?? time));
  }

  #playFrame(time: number, last: number): void {
    this.#hasAskedForFrame = false;
    const { race } = this.#session;
    if (!race?.needsFrames) return;
    const wasEnding = race.isEnding;
    race.advance(Math.min(Math.max(time - last, 0) / 1000, LONGEST_FRAME));
    if (race.isEnding && !wasEnding) this.#announceEnding(race);
    if (this.#summary !== this.#rendered) this.requestUpdate();
    this.#askForFrame(time);
  }

  #announceStart(): void {
    const { seed, pace, timeLimit = null } = this.#session.race!.options;
    this.#announcement = this.#translate('start');
    this.#send('racestart', { seed, pace, timeLimit });
  }

  #announceEnding({ secondsLeft: seconds, ranked: [{ name }, second] }: Race): void {
    const translate = this.#translate;
    const leader = second.rank > 1 ? translate('leads', { name }) : '';
    this.#announcement = `${translate('announceTime', { seconds })} ${leader}`;
  }

  #announceResult(): void {
    const race = this.#session.race!;
    this.#endedAt = performance.now();
    this.#announcement = resultOf(race, this.#translate);
    const standings = race.ranked.map(({ runner, ...standing }) => ({
      ...standing,
      replay: replayOf(runner),
    }));
    this.#send('raceover', { standings });
  }

  #send(type: string, detail: object): void {
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    this.dispatchEvent(event);
  }
}

function toggleMute({ lead, runners }: Race): void {
  const isMuted = !lead.isMuted;
  for (const { lane } of runners) lane.isMuted = isMuted;
}
