import { focusInPlace } from '../page/focus-in-place.js';
import { GAME_OVER_GRACE } from '../play/router.js';
import { Controller, type PageWindow } from './controller.js';

/** While a card asks for a name, letters and Enter go to that field, also before it has the focus. */
export class FormKeys extends Controller {
  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const onKey = (event: Event): void => this.#onKey(event as KeyboardEvent);
    this.host.renderRoot.addEventListener('keydown', onKey, { signal, capture: true });
  }

  #onKey(event: KeyboardEvent): void {
    const { environment, enteredAt, page } = this.machine.model;
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (page.focus !== 'game' || repeat || ctrlKey || metaKey || altKey) return;
    if (key !== 'Enter' && !/^\p{L}$/u.test(key)) return;
    const field = this.host.renderRoot.querySelector<HTMLInputElement>('input[data-takes-keys]');
    const isOnButton = (event.target as Element).localName === 'button';
    if (!field || isOnButton || environment.now() - enteredAt < GAME_OVER_GRACE) return;
    event.stopPropagation();
    focusInPlace(field);
    field.select();
    if (key !== 'Enter') return;
    event.preventDefault();
    if (field.value) field.form?.requestSubmit();
  }
}
