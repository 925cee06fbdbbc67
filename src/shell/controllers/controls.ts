import type { HostElement } from '../host-element.js';
import { Input } from '../../core/input.js';
import {
  DEFAULT_KEYS,
  inputOf,
  rebind,
  type Action,
  type ActionSink,
  type Keymap,
} from '../../input/actions.js';
import { Buttons } from '../../input/buttons.js';
import { Gamepads } from '../../input/gamepad.js';
import { Keyboard } from '../../input/keyboard.js';
import { Fingers } from '../../input/touch.js';
import type { Cabinet } from '../cabinet.js';
import type { Commands } from '../commands.js';
import { chooseInMenu, moveInMenu } from '../menu.js';
import type { Machine } from '../play/machine.js';
import type { Settings } from '../settings.js';
import { Controller, onAbort, type View } from './controller.js';

/** Milliseconds in which the game-over screen ignores keys, which a player may still be hammering. */
const GAME_OVER_GRACE = 1000;
/** Milliseconds. A press of action this soon after one made in play is still meant for play. */
const HAMMERING_GAP = 600;
/** A timer and not a frame, because a paused game asks for no frames but must hear Start. */
const GAMEPAD_POLL = 16;

interface Parts {
  cabinet: Cabinet;
  settings: Settings;
  machine: Machine;
  commands: Commands;
  /** The player did something on purpose, so sound may start. */
  onGesture(): void;
}

/** Hears keys, fingers and gamepads, and sends each press to the game, a menu or a command. */
export class Controls extends Controller implements ActionSink {
  readonly buttons: Buttons;
  readonly fingers = new Fingers(this);
  readonly #keyboard = new Keyboard(this);
  readonly #gamepads: Gamepads;
  readonly #parts: Parts;
  #stopPolling: (() => void) | undefined;
  #actedAt = -Infinity;

  constructor(host: HostElement, parts: Parts) {
    super(host);
    const { meeting, pad } = parts.cabinet.controls;
    this.#parts = parts;
    this.buttons = new Buttons(meeting);
    this.#gamepads = new Gamepads(this, pad.isDiagonal ?? false);
  }

  get keys(): Keymap {
    const { cabinet, settings } = this.#parts;
    return rebind(rebind(DEFAULT_KEYS, cabinet.controls.keys), settings.values.keys);
  }

  protected connect(_view: View, signal: AbortSignal): void {
    const { machine, onGesture } = this.#parts;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => this.host.renderRoot.addEventListener(type, listener as EventListener, { signal });

    listen('keydown', (event) => {
      this.#keyboard.down(event, this.keys, machine.phase === 'playing');
      if (event.isTrusted && event.defaultPrevented) onGesture();
    });
    listen('keyup', (event) => this.#keyboard.up(event));
    listen('input', () => machine.wake());
    listen('click', (event) => {
      if (!(event.target as Element).closest('button')) this.#clickBoard();
      if (event.isTrusted) onGesture();
    });
    // A long press is play, not a request for a menu. A mouse's right click on the board still is.
    listen('contextmenu', (event) => {
      const isRefused = event.pointerType === 'mouse' ? '.pad' : '.pad, canvas';
      if ((event.target as Element).matches(isRefused)) event.preventDefault();
    });
    // A finger on a pad makes no click.
    listen('pointerup', (event) => {
      if (event.isTrusted && (event.target as Element).matches('.pad')) onGesture();
    });
    onAbort(signal, () => this.setFocused(false));
  }

  /** Only the focused game listens to gamepads, and nothing stays held without the focus. */
  setFocused(focused: boolean): void {
    const { view } = this;
    this.#stopPolling?.();
    this.#stopPolling = undefined;
    if (!focused || !view) return this.releaseAll();
    this.#gamepads.prime(view.navigator);
    const timer = view.setInterval(() => this.#gamepads.poll(view.navigator), GAMEPAD_POLL);
    this.#stopPolling = () => view.clearInterval(timer);
  }

  releaseAll(): void {
    this.fingers.liftAll();
    this.buttons.releaseAll();
  }

  press(source: string, actions: readonly Action[]): boolean {
    const used = this.#route(source, actions);
    if (used && source.startsWith('pad ')) this.#parts.onGesture();
    return used;
  }

  release(source: string): void {
    this.buttons.release(source);
  }

  #route(source: string, actions: readonly Action[]): boolean {
    const { machine, commands } = this.#parts;
    const { phase } = machine;
    const input = inputOf(actions);
    const perform = (): boolean => actions.some((action) => commands.perform(action));

    if (phase === 'playing') {
      if (this.#workPanel(input, actions)) return true;
      if (input && machine.isPersonPlaying) this.buttons.press(source, input);
      if (input === Input.Action && machine.isPersonPlaying) this.#actedAt = performance.now();
      return input !== Input.None || perform();
    }
    if (phase === 'over' && performance.now() - machine.since < GAME_OVER_GRACE) {
      return actions.includes('mute') ? perform() : actions.length > 0;
    }
    // Start is bound to both: it starts from a screen, and resumes from a pause.
    const starts = actions.includes('start') && !(phase === 'paused' && actions.includes('pause'));
    if (starts && !this.#isHammering(input))
      chooseInMenu(this.host.renderRoot, actions.includes('pause'));
    if (starts) return true;

    if (!actions.includes('pause')) machine.wake();
    if (input === Input.None || input === Input.Action) return perform();
    // Held through a start or a resume, a direction counts from the first tick.
    this.buttons.press(source, input);
    this.buttons.forgetTaps();
    if (phase !== 'demo') moveInMenu(this.host.renderRoot, input);
    return true;
  }

  /** A game's own panel takes all but left and right, which still steer and so can leave it. */
  #workPanel(input: Input, actions: readonly Action[]): boolean {
    const root = this.host.renderRoot;
    if (!root.querySelector('.panel') || actions.includes('pause')) return false;
    if (input & (Input.Up | Input.Down)) moveInMenu(root, input);
    else if (input !== Input.Action && !actions.includes('start')) return false;
    else if (!this.#isHammering(input)) chooseInMenu(root);
    return true;
  }

  /** A menu has opened under a player who is tapping action, which must not buy or confirm. */
  #isHammering(input: Input): boolean {
    const now = performance.now();
    const isHammering = input === Input.Action && now - this.#actedAt < HAMMERING_GAP;
    if (isHammering) this.#actedAt = now;
    return isHammering;
  }

  #clickBoard(): void {
    const { machine, settings } = this.#parts;
    if (settings.values.noToolbar && machine.phase === 'playing' && machine.aiHasControls)
      machine.pause();
    else machine.wake();
  }
}
