import type { Pace } from '../core/game.js';
import type { Action } from '../input/actions.js';
import type { SettingChange } from './events.js';
import type { Machine } from './play/machine.js';
import type { Settings } from './settings.js';

/** A card that lies over the current screen: the help, or a question. */
export type Sheet = 'help' | 'restart' | 'quit';

const SPEEDS = [1, 2, 4];

/** What the player can ask of the shell, by key, button or gamepad. */
export class Commands {
  #sheet: Sheet | null = null;
  #resumeAfterSheet = false;
  #hasTriedAi = false;
  readonly #machine: Machine;
  readonly #settings: Settings;
  readonly #changed: () => void;

  constructor(machine: Machine, settings: Settings, changed: () => void) {
    this.#machine = machine;
    this.#settings = settings;
    this.#changed = changed;
  }

  get sheet(): Sheet | null {
    return this.#sheet;
  }

  /** Carries out a shortcut, and tells whether there is one for this action. */
  perform(action: Action): boolean {
    const forAi: Partial<Record<Action, () => void>> = {
      ai: () => this.toggleAi(),
      speed1: () => this.#choose({ name: 'aiSpeed', value: 1 }),
      speed2: () => this.#choose({ name: 'aiSpeed', value: 2 }),
      speed4: () => this.#choose({ name: 'aiSpeed', value: 4 }),
      overlay: () => this.toggleOverlay(),
    };
    const shortcuts: Partial<Record<Action, () => void>> = {
      pause: () => this.togglePause(),
      restart: () => this.leave('restart'),
      mute: () => this.toggleMute(),
      ...(this.#settings.values.noAi ? {} : forAi),
    };
    shortcuts[action]?.();
    return action in shortcuts;
  }

  play(): void {
    if (!this.#settings.values.noAi) this.#choose({ name: 'ai', value: false });
    this.#machine.start();
  }

  watchAi(): void {
    if (!this.#settings.values.ai) this.toggleAi();
    this.#machine.start();
  }

  playAgain(sameSeed: boolean): void {
    this.#machine.restart(sameSeed ? this.#machine.match.state.seed : undefined);
  }

  togglePause(): void {
    if (this.#sheet) this.closeSheet();
    else if (this.#machine.phase === 'paused' || this.#machine.still) this.#machine.resume();
    else this.#machine.pause();
  }

  /** Ends the run, but asks first where that would discard a person's progress. */
  leave(how: 'restart' | 'quit'): void {
    if (this.#machine.match.hasProgress && this.#sheet !== how) return this.#openSheet(how);
    this.dropSheet();
    if (how === 'quit') this.#machine.stop();
    else this.#machine.restart();
  }

  toggleHelp(): void {
    if (this.#sheet === 'help') this.closeSheet();
    else this.#openSheet('help');
  }

  closeSheet(): void {
    const resume = this.#resumeAfterSheet;
    this.dropSheet();
    if (resume) this.#machine.resume();
    this.#changed();
  }

  /** The screen under the sheet has gone. */
  dropSheet(): void {
    this.#sheet = null;
    this.#resumeAfterSheet = false;
  }

  toggleAi(): void {
    const ai = !this.#settings.values.ai;
    this.#choose({ name: 'ai', value: ai });
    // The thinking is half of the show, so it is on until the player says otherwise.
    if (ai && !this.#hasTriedAi) this.#choose({ name: 'overlay', value: true });
    this.#hasTriedAi ||= ai;
  }

  nextSpeed(): void {
    const faster = SPEEDS.find((speed) => speed > this.#settings.values.aiSpeed);
    this.#choose({ name: 'aiSpeed', value: faster ?? SPEEDS[0] });
  }

  toggleOverlay(): void {
    this.#choose({ name: 'overlay', value: !this.#settings.values.overlay });
  }

  toggleMute(): void {
    this.#choose({ name: 'muted', value: !this.#settings.values.muted });
  }

  setVolume(value: number): void {
    this.#choose({ name: 'volume', value });
    if (value > 0) this.#choose({ name: 'muted', value: false });
  }

  setPace(value: Pace): void {
    this.#choose({ name: 'pace', value });
  }

  #openSheet(sheet: Sheet): void {
    const resume = this.#resumeAfterSheet || this.#machine.isMoving;
    if (this.#machine.isMoving) this.#machine.pause();
    if (this.#machine.isRunning) return; // A listener has resumed it.
    this.#sheet = sheet;
    this.#resumeAfterSheet = resume;
    this.#changed();
  }

  #choose(change: SettingChange): void {
    if (this.#settings.choose(change.name, change.value)) this.#machine.report(change);
  }
}
