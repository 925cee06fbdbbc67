import type { Pace } from '../core/game.js';
import type { Action } from '../input/actions.js';
import type { SettingChange } from './events.js';
import type { Machine } from './play/machine.js';
import type { Settings } from './settings.js';

/** A card that lies over the current screen: the help, or a question. */
export type Sheet = 'help' | Question;
export type Question = 'restart' | 'quit' | 'replace';

const SPEEDS = [1, 2, 4];

/** What the player can ask of the shell, by key, button or gamepad. */
export class Commands {
  #sheet: Sheet | null = null;
  #resumeAfterSheet = false;
  #seedAskedAbout: string | undefined;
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
    this.#takeControls();
    this.#begin();
  }

  continueSave(): void {
    const saved = this.#machine.nextSaveSlot?.read();
    if (!saved) return this.#changed(); // Another tab has finished it.
    this.#takeControls();
    this.#machine.takeUp(saved, 'playing');
    this.#machine.match.saveSlot?.claim();
  }

  saveOver(): void {
    this.#machine.match.saveOver();
    this.#changed();
  }

  watchAi(): void {
    if (!this.#settings.values.ai) this.toggleAi();
    this.#machine.start();
  }

  playAgain(sameSeed: boolean): void {
    this.#begin(sameSeed ? this.#machine.match.state.seed : undefined);
  }

  togglePause(): void {
    if (this.#sheet) this.closeSheet();
    else if (this.#machine.phase === 'paused' || this.#machine.still) this.#machine.resume();
    else this.#machine.pause();
  }

  /** Ends the run, but asks first where that would discard a person's progress. */
  leave(how: 'restart' | 'quit'): void {
    const { hasProgress, saveSlot } = this.#machine.match;
    // A saved run loses nothing by quitting.
    const isSaved = how === 'quit' && saveSlot?.holdsAnother === false;
    if (hasProgress && !isSaved && this.#sheet !== how) return this.#openSheet(how);
    if (how === 'restart') return this.#begin();
    this.dropSheet();
    this.#machine.stop();
  }

  /** Yes, to the question that is showing. */
  confirm(): void {
    if (this.#sheet === 'quit') this.leave('quit');
    else this.#begin(this.#seedAskedAbout);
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
    this.#seedAskedAbout = undefined;
  }

  toggleAi(): void {
    const ai = !this.#settings.values.ai;
    this.#choose({ name: 'ai', value: ai });
    // The thinking is half of the show, so it is on until the player says otherwise.
    if (ai && !this.#hasTriedAi) this.#choose({ name: 'overlay', value: true });
    this.#hasTriedAi ||= ai;
  }

  /** `no-ai` has come on, and leaves the player no way to undo their own switch to the AI. */
  withdrawAi(): void {
    if (!this.#settings.values.ai || !this.#settings.isChosenByPlayer('ai')) return;
    if (!this.#machine.match.personal) this.#machine.stop();
    this.#settings.choose('ai', false);
    this.#machine.interrupt();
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

  #takeControls(): void {
    if (!this.#settings.values.noAi) this.#choose({ name: 'ai', value: false });
  }

  /** A new run. A person's would replace the stored save, so they are asked about that first. */
  #begin(seed?: string): void {
    const isPersons = !this.#settings.values.ai;
    if (isPersons && this.#machine.nextSaveSlot?.holdsAnother && this.#sheet !== 'replace') {
      this.#seedAskedAbout = seed;
      return this.#openSheet('replace');
    }
    this.dropSheet();
    this.#machine.restart(seed);
    if (isPersons) this.#machine.match.saveSlot?.claim();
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
