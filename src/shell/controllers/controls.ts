import type { ActionSink } from '../../input/actions.js';
import { Gamepads } from '../../input/gamepad.js';
import { Keyboard } from '../../input/keyboard.js';
import { Fingers, isOnBoard, padOf } from '../../input/touch.js';
import type { InputDevice } from '../contract/page.js';
import type { Signal } from '../contract/snapshot.js';
import { keysOf, takesPointer } from '../play/selectors.js';
import { Controller, onAbort, type PageWindow } from './controller.js';

/** A timer and not a frame, because a paused game asks for no frames but must hear Start. */
const GAMEPAD_POLL = 16;
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;

/** Hears keys, fingers and gamepads, and hands each press to the machine. */
export class Controls extends Controller {
  readonly #keyboard = new Keyboard(this.machine.input);
  readonly #fingers = new Fingers(this.machine.input);
  readonly #gamepads = new Gamepads(
    this.#withGestures(this.machine.input),
    this.machine.model.gameModule.controls.pad.isDiagonal,
  );
  #stopPolling: (() => void) | undefined;

  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const { model, dispatch } = this.machine;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
      capture = false,
    ): void =>
      this.host.renderRoot.addEventListener(type, listener as EventListener, { signal, capture });
    const noteGesture = ({ isTrusted }: Event): void => {
      if (isTrusted) dispatch({ type: 'gesture' });
    };

    const keep = (event: Event, isOwn: boolean): void => {
      if (isOwn && model.settings.values.exclusiveKeys) event.stopPropagation();
    };

    listen('keydown', (event) => {
      keep(event, this.#keyboard.down(event, keysOf(model), model.screen.name === 'playing'));
      if (!event.defaultPrevented) return;
      this.#use('keys');
      noteGesture(event);
    });
    listen('keypress', (event) => keep(event, this.#keyboard.isOwn(event)));
    listen('keyup', (event) => keep(event, this.#keyboard.up(event)));
    listen('input', () => dispatch({ type: 'wake' }));
    listen('click', (event) => {
      if (!(event.target as Element).closest('button, [part=toolbar], .share-dialog'))
        dispatch({ type: 'pressBoard' });
      noteGesture(event);
    });
    for (const type of POINTER_EVENTS) listen(type, (event) => this.#fingers.handle(event), true);
    // A finger on a pad makes no click.
    listen('pointerup', (event) => padOf(event) && noteGesture(event));
    // A long press is play, not a request for a menu. So is a right click, while the mouse steers.
    listen('contextmenu', (event) => {
      const isPlay = event.pointerType !== 'mouse' || takesPointer(model);
      if (padOf(event) || (isOnBoard(event) && isPlay)) event.preventDefault();
    });
    listen(
      'pointerdown',
      (event) =>
        this.#use(padOf(event) ? 'pad' : event.pointerType === 'mouse' ? 'mouse' : 'touch'),
      true,
    );
    onAbort(signal, () => {
      this.#pollGamepads(false);
      this.#fingers.liftAll();
    });
  }

  protected override onSignal({ type }: Signal): void {
    if (type === 'released') this.#fingers.liftAll();
    // Only the focused game listens to gamepads.
    if (type === 'changed') this.#pollGamepads(this.machine.model.page.focus !== 'outside');
  }

  #use(device: InputDevice): void {
    if (device !== this.machine.model.page.device) this.updatePage({ device });
  }

  #pollGamepads(isWanted: boolean): void {
    const { pageWindow } = this;
    if (!isWanted || !pageWindow) {
      this.#stopPolling?.();
      this.#stopPolling = undefined;
    } else if (!this.#stopPolling) {
      this.#gamepads.prime(pageWindow.navigator);
      const timer = pageWindow.setInterval(
        () => this.#gamepads.poll(pageWindow.navigator),
        GAMEPAD_POLL,
      );
      this.#stopPolling = () => pageWindow.clearInterval(timer);
    }
  }

  /** A gamepad sends no event that could count as a gesture, so each press that is put to use does. */
  #withGestures(sink: ActionSink): ActionSink {
    return {
      press: (source, actions) => {
        const isUsed = sink.press(source, actions);
        if (isUsed) this.machine.dispatch({ type: 'gesture' });
        this.#use('pad');
        return isUsed;
      },
      release: (source) => sink.release(source),
    };
  }
}
