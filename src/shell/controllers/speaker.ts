import type { HostElement } from '../host-element.js';
import { claimContext, releaseContext } from '../../audio/shared-context.js';
import { SoundPlayer } from '../../audio/sound-player.js';
import type { Sounds } from '../../audio/sounds.js';
import type { RunState } from '../../core/sim.js';
import { Controller, onAbort, type View } from './controller.js';

/** Holds a sound player, and the page's audio context, only while the game may be heard. */
export class Speaker extends Controller {
  readonly #sounds: Sounds<RunState>;
  /** The window in which the player made a gesture on this game. */
  #allowedIn: View | null = null;
  #playing: { context: AudioContext; player: SoundPlayer<RunState>; volume?: number } | undefined;

  constructor(host: HostElement, sounds: Sounds<RunState>) {
    super(host);
    this.#sounds = sounds;
  }

  get player(): SoundPlayer<RunState> | undefined {
    return this.#playing?.player;
  }

  protected connect(_view: View, signal: AbortSignal): void {
    onAbort(signal, () => this.#close());
  }

  /** Call during a gesture: the only moment at which every browser lets sound start or recover. */
  allow(): void {
    this.#allowedIn = this.view;
    if (this.#playing?.context.state !== 'running') this.#close();
  }

  /** 0 for no sound at all. */
  setVolume(volume: number): void {
    const { view } = this;
    if (volume === 0 || !view || view !== this.#allowedIn) return this.#close();
    if (!this.#playing) {
      const context = claimContext(view);
      if (!context) return;
      this.#playing = { context, player: new SoundPlayer(context, this.#sounds) };
    }
    if (this.#playing.volume !== volume)
      this.#playing.volume = this.#playing.player.volume = volume;
  }

  #close(): void {
    if (!this.#playing) return;
    this.#playing.player.dispose();
    releaseContext(this.#playing.context);
    this.#playing = undefined;
  }
}
