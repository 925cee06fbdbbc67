import type { ReactiveController } from 'lit';
import type { TemplateResult } from 'lit/html.js';
import type { HostElement } from './host-element.js';
import { announcementOf, cueOf } from './announcements.js';
import type { Cabinet } from './cabinet.js';
import { Commands } from './commands.js';
import { Controls } from './controllers/controls.js';
import { Device } from './controllers/device.js';
import { Focus } from './controllers/focus.js';
import { Frames } from './controllers/frames.js';
import { Fullscreen } from './controllers/fullscreen.js';
import { Picture } from './controllers/picture.js';
import { Speaker } from './controllers/speaker.js';
import { StyleSheets } from './controllers/style-sheets.js';
import { Visibility } from './controllers/visibility.js';
import { Wording } from './controllers/wording.js';
import type { Notice, Phase } from './events.js';
import { defaultLabelsOf } from './labels.js';
import { Machine } from './play/machine.js';
import type { SettingName } from './setting-readers.js';
import type { Settings } from './settings.js';
import { recallSound, rememberSound } from './storage/preferences.js';
import type { Store } from './storage/store.js';
import { storeFinder } from './storage/stores.js';
import { stylesOf } from './styles/index.js';
import type { Context } from './templates/context.js';
import { fingerprint } from './templates/fingerprint.js';
import { frame, liveParts } from './templates/frame.js';

/** Wires the machine to the browser: its clock, controls, picture, sound, storage and page. */
export class Wiring implements ReactiveController {
  readonly machine: Machine;
  readonly focus: Focus;
  readonly #host: HostElement;
  readonly #cabinet: Cabinet;
  readonly #settings: Settings;
  readonly #commands: Commands;
  readonly #controls: Controls;
  readonly #device: Device;
  readonly #frames: Frames;
  readonly #fullscreen: Fullscreen;
  readonly #picture: Picture;
  readonly #speaker: Speaker;
  readonly #visibility: Visibility;
  readonly #wording: Wording;
  readonly #states: CustomStateSet | undefined;
  readonly #findStore = storeFinder(() => this.#host.ownerDocument.defaultView?.localStorage);
  #recalledFrom: Store | undefined;
  #phase: Phase = 'title';
  #announcement = '';
  /** A first gesture starts a run before it allows sound, so the start's cue waits for it. */
  #isStartUnheard = false;
  #rendered = '';

  constructor(host: HostElement, cabinet: Cabinet, settings: Settings) {
    this.#host = host;
    this.#cabinet = cabinet;
    this.#settings = settings;
    const machine = (this.machine = new Machine(cabinet, settings, {
      now: () => performance.now(),
      today: () => new Date(),
      prefersCalm: () => this.#device.prefersCalm,
      store: this.#findStore,
      input: () => this.#controls.buttons.take(),
      ticked: (events, match) => {
        this.#picture.react(events, match);
        if (!match.isDemo) this.#speaker.player?.hear(events, match.state);
      },
      changed: () => this.#machineChanged(),
      deliver: (notice) => this.#deliver(notice),
      failed: (error) => reportError(error),
    }));
    const commands = (this.#commands = new Commands(machine, settings, () => host.requestUpdate()));

    new StyleSheets(host, stylesOf(cabinet));
    this.#device = new Device(host);
    this.#fullscreen = new Fullscreen(host);
    this.#wording = new Wording(
      host,
      defaultLabelsOf(cabinet.ui),
      () => settings.values.labels,
      settings.warn,
    );
    this.#speaker = new Speaker(host, cabinet.sounds);
    this.#picture = new Picture(host, cabinet, () => this.#paint(0));
    this.#visibility = new Visibility(host, (seen) => this.#visibilityChanged(seen));
    this.#frames = new Frames(
      host,
      () => this.#visibility.isSeen && machine.needsFrames,
      (seconds) => this.#frame(seconds),
    );
    this.#controls = new Controls(host, {
      cabinet,
      settings,
      machine,
      commands,
      onGesture: () => this.#gesture(),
    });
    this.focus = new Focus(host, (inside) => {
      this.#controls.setFocused(inside);
      if (!inside) machine.interrupt();
    });
    host.addController(this);

    this.#states = host.attachInternals().states;
    this.#setState('title', true);
    settings.onChange = (name) => this.#settingChanged(name);
  }

  hostConnected(): void {
    this.#recallSound();
  }

  hostDisconnected(): void {
    this.machine.interrupt();
  }

  hostUpdate(): void {
    this.#recallSound();
  }

  hostUpdated(): void {
    this.#sync();
    if (!this.#frames.areRunning) this.#paint(0);
  }

  render(): TemplateResult {
    const context = this.#context;
    this.#setState('touch', context.touch);
    this.#rendered = fingerprint(liveParts(context));
    return frame(context, this.#controls.fingers, this.#announcement);
  }

  get #context(): Context {
    const { touch } = this.#settings.values;
    return {
      cabinet: this.#cabinet,
      machine: this.machine,
      settings: this.#settings,
      commands: this.#commands,
      fullscreen: this.#fullscreen,
      keys: () => this.#controls.keys,
      say: this.#wording.say,
      press: (input) => this.#controls.buttons.tap(input),
      used: this.#controls.buttons.used,
      touch: touch === 'on' || (touch === 'auto' && this.#device.hasTouch),
    };
  }

  #frame(seconds: number): void {
    const { machine } = this;
    this.#isStartUnheard = false;
    if (machine.phase === 'title' && this.focus.isInSlot) machine.wake();
    machine.advance(seconds);
    if (machine.phase === 'playing') this.#speaker.player?.follow(machine.match.state);
    this.#paint(seconds);
    if (!machine.isMoving || fingerprint(liveParts(this.#context)) !== this.#rendered)
      this.#host.requestUpdate();
  }

  #paint(elapsed: number): void {
    if (!this.#visibility.isWorthPainting) return;
    const { match, blend, shownThought: thought } = this.machine;
    this.#picture.paint(match, { blend, elapsed, thought, calm: this.#device.prefersCalm });
  }

  /** Starts or stops frames and sound to match the machine. */
  #sync(): void {
    const { muted, volume } = this.#settings.values;
    this.#frames.sync();
    this.#speaker.setVolume(
      muted || !this.#visibility.isSeen || this.#phase === 'demo' ? 0 : volume,
    );
    if (this.#phase !== 'playing') this.#speaker.player?.rest();
  }

  #machineChanged(): void {
    const { phase, isPersonPlaying } = this.machine;
    if (phase !== this.#phase) {
      this.#setState(this.#phase, false);
      this.#setState((this.#phase = phase), true);
      this.#commands.dropSheet();
      this.#controls.buttons.forgetTaps();
      if (isPersonPlaying) this.#visibility.lookAgain();
    }
    this.#sync();
    this.#host.requestUpdate();
  }

  #settingChanged(name: SettingName): void {
    if (name === 'ai') this.#handOver();
    if (name === 'noAi' && this.#settings.values.noAi) this.#commands.withdrawAi();
    if (name === 'aiSkill') this.machine.changeSkill();
    if (name === 'noDemo' && this.#settings.values.noDemo) this.machine.wake();
    if (name === 'muted' || name === 'volume') this.#sync();
    this.#host.requestUpdate();
  }

  /** A run that is handed to a person who is not at the game pauses. */
  #handOver(): void {
    const { machine } = this;
    machine.handOver();
    if (!machine.isPersonPlaying) return;
    // Later, so that the host can follow `ai = false` with `focus()`.
    queueMicrotask(() => {
      if (!this.focus.isInside || !this.#visibility.isSeen) machine.interrupt();
    });
  }

  #visibilityChanged(seen: boolean): void {
    if (!seen) {
      this.#controls.releaseAll();
      this.machine.interrupt();
    }
    this.hostUpdated();
  }

  #gesture(): void {
    this.#speaker.allow();
    this.#sync();
    if (this.#isStartUnheard) this.#speaker.player?.cue('start');
    this.#isStartUnheard = false;
  }

  #deliver(notice: Notice): void {
    const { type, detail } = notice;
    const announcement = !this.#settings.values.ai && announcementOf(notice, this.#wording.say);
    if (announcement) {
      // A live region speaks only when its text changes.
      this.#announcement = announcement + (announcement === this.#announcement ? '\u00a0' : '');
      this.#host.requestUpdate();
    }
    const cue = cueOf(notice);
    if (cue) this.#speaker.player?.cue(cue);
    if (cue === 'start') this.#isStartUnheard = !this.#speaker.player;
    if (type === 'settingchange' && (detail.name === 'muted' || detail.name === 'volume')) {
      rememberSound(this.#findStore(this.#settings.values), this.#settings, detail.name);
    }
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #recallSound(): void {
    const store = this.#findStore(this.#settings.values);
    if (store !== this.#recalledFrom) recallSound((this.#recalledFrom = store), this.#settings);
  }

  #setState(name: string, on: boolean): void {
    try {
      this.#states?.[on ? 'add' : 'delete'](name);
    } catch {
      // Browsers from before :state() refuse a name without dashes.
    }
  }
}
