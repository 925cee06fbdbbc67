import type { LitElement, ReactiveController } from 'lit';
import type { PageFacts } from '../contract/page.js';
import type { Signal } from '../contract/snapshot.js';
import type { Machine } from '../play/machine.js';

export type PageWindow = Window & typeof globalThis;

/** One browser concern of a game. All that it starts with `signal` ends when the game is removed. */
export abstract class Controller implements ReactiveController {
  protected readonly host: LitElement;
  protected readonly machine: Machine;
  #connection: AbortController | undefined;

  constructor(host: LitElement, machine: Machine) {
    this.host = host;
    this.machine = machine;
    host.addController(this);
  }

  /** The window that shows the game now. Moving to another document changes it. */
  protected get pageWindow(): PageWindow | null {
    return this.#connection ? this.host.ownerDocument.defaultView : null;
  }

  protected abstract connect(pageWindow: PageWindow, signal: AbortSignal): void;

  /** Hears the machine's signals, while the game is in a page. */
  protected onSignal?(signal: Signal): void;

  /** Tells the machine what the browser has shown. */
  protected updatePage(facts: Partial<PageFacts>): void {
    this.machine.dispatch({ type: 'updatePage', facts });
  }

  hostConnected(): void {
    // Code that moves a game from inside a callback can get here twice in a row.
    this.hostDisconnected();
    const pageWindow = this.host.ownerDocument.defaultView;
    if (!pageWindow || !this.host.isConnected) return;
    const { signal } = (this.#connection = new AbortController());
    if (this.onSignal) onAbort(signal, this.machine.subscribe(this.onSignal.bind(this)));
    this.connect(pageWindow, signal);
  }

  hostDisconnected(): void {
    const connection = this.#connection;
    this.#connection = undefined;
    connection?.abort();
  }
}

export function onAbort(signal: AbortSignal, undo: () => void): void {
  signal.addEventListener('abort', undo, { once: true });
}
