import { AudioFiles } from '../../audio/audio-files.js';
import { StallDetector } from '../../audio/stall-detector.js';
import { acquireContext, discardContext, releaseContext } from '../../audio/shared-context.js';
import { SoundPlayer } from '../../audio/sound-player.js';
import { filesOf, type InterfaceCue } from '../../audio/sounds.js';
import type { RunState } from '../../core/sim.js';
import type { HostEvent } from '../contract/events.js';
import type { LaneSetup } from '../contract/lane.js';
import type { Signal } from '../contract/snapshot.js';
import { isPlaying, phaseOf } from '../play/selectors.js';
import { Controller, onAbort, type PageWindow } from './controller.js';

/** The interface's own sound for an event. The game's sounds come from its table. */
function cueOf({ type, detail }: HostEvent): InterfaceCue | undefined {
  if (type === 'gamestart') return 'start';
  if (type === 'medal') return 'medal';
  if (type === 'gameover' && detail.record) return 'record';
  if (type === 'phasechange' && detail.phase === 'paused') return 'pause';
  return type === 'settingchange' ? 'select' : undefined;
}

function ignore(): void {}

interface Playing {
  context: AudioContext;
  clock: StallDetector;
  player: SoundPlayer<RunState>;
  volume?: number;
}

/** Holds a sound player, and the page's audio context, only while the game may be heard. */
export class AudioOutput extends Controller {
  /** The window in which the player made a gesture on this game. */
  #allowedIn: PageWindow | null = null;
  #playing: Playing | undefined;
  readonly #files = new AudioFiles();
  /** A first gesture starts a run before it allows sound, so the start's cue waits for it. */
  #isStartUnheard = false;

  /** None while the clock stands still: sounds would pile up, and then all come at once. */
  get #player(): SoundPlayer<RunState> | undefined {
    return this.#playing?.clock.hasStopped() ? undefined : this.#playing?.player;
  }

  get #sound(): LaneSetup['sound'] {
    return this.machine.model.mode.lane?.sound ?? 'all';
  }

  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    onAbort(signal, () => this.#close());
  }

  protected override onSignal(signal: Signal): void {
    const { model } = this.machine;
    const { state } = model.mode.simulation;
    switch (signal.type) {
      case 'changed':
        return this.#sync();
      case 'gesture':
        return this.#allow();
      case 'hostEvent':
        if (signal.event.type === 'gamestart') this.#loadFiles();
        return this.#cue(cueOf(signal.event));
      case 'countdown':
        return this.#cue('countdown');
      case 'ticked':
        if (model.run.purpose !== 'demo') this.#player?.hear(signal.events, state);
        return;
      case 'advanced':
        this.#isStartUnheard = false;
        if (isPlaying(model) && this.#sound === 'all') this.#player?.follow(state);
    }
  }

  /** A gesture is the only moment at which every browser lets sound start or recover. */
  #allow(): void {
    this.#allowedIn = this.pageWindow;
    if (this.#playing && this.pageWindow) this.#wake(this.pageWindow, this.#playing);
    this.#sync();
    if (this.#isStartUnheard) this.#playing?.player.cue('start');
    this.#isStartUnheard = false;
  }

  #wake(pageWindow: PageWindow, { context, clock }: Playing): void {
    const isFrozen = context.state === 'running' && clock.hasStopped();
    if (isFrozen || context.state === 'closed') this.#close();
    // Refused, as after a gamepad's press, this is tried again at the next gesture.
    else if (context.state !== 'running') context.resume().then(() => clock.restart(), ignore);
    if (isFrozen) discardContext(pageWindow, context);
  }

  #cue(cue: InterfaceCue | undefined): void {
    if (this.#sound !== 'all') return;
    if (cue) this.#player?.cue(cue);
    if (cue === 'start') this.#isStartUnheard = !this.#player;
  }

  #sync(): void {
    const { pageWindow } = this;
    const { model } = this.machine;
    const { muted, volume } = model.settings.values;
    const phase = phaseOf(model);
    const isSilent = muted || volume === 0 || model.page.visibility !== 'seen' || phase === 'demo';
    if (isSilent || this.#sound === 'none' || !pageWindow || pageWindow !== this.#allowedIn)
      return this.#close();
    if (!this.#playing) {
      const context = acquireContext(pageWindow);
      if (!context) return;
      const player = new SoundPlayer(context, model.gameModule.sounds, this.#files);
      this.#playing = { context, clock: new StallDetector(context), player };
      this.#loadFiles();
    }
    if (this.#playing.player.hostAudio !== model.page.audio) {
      this.#playing.player.hostAudio = model.page.audio;
      this.#loadFiles();
    }
    if (this.#playing.volume !== volume)
      this.#playing.volume = this.#playing.player.volume = volume;
    if (!isPlaying(model)) this.#playing.player.rest();
  }

  /** Only while the game may be heard, and so never before a gesture. Each run tries a failed file again. */
  #loadFiles(): void {
    const { gameModule, settings, page } = this.machine.model;
    if (!this.#playing || !this.pageWindow) return;
    for (const address of filesOf(gameModule.sounds, page.audio))
      this.#files
        .load(address, this.#playing.context, this.pageWindow)
        .catch(() =>
          settings.warnOnce(
            `the audio file ${address.slice(0, 200)} did not load; playing without it. Check its address, its format and, on another origin, its CORS headers.`,
          ),
        );
  }

  #close(): void {
    if (!this.#playing) return;
    this.#playing.player.dispose();
    releaseContext(this.#playing.context);
    this.#playing = undefined;
  }
}
