import type { ReactiveController } from 'lit';
import type { HostElement } from '../host-element.js';

export type View = Window & typeof globalThis;

/** One browser concern of a game. All that it starts with `signal` ends when the game is removed. */
export abstract class Controller implements ReactiveController {
  protected readonly host: HostElement;
  #connection: AbortController | undefined;

  constructor(host: HostElement) {
    this.host = host;
    host.addController(this);
  }

  /** The window that shows the game now. Moving to another document changes it. */
  protected get view(): View | null {
    return this.#connection ? this.host.ownerDocument.defaultView : null;
  }

  protected abstract connect(view: View, signal: AbortSignal): void;

  hostConnected(): void {
    // Code that moves a game from inside a callback can get here twice in a row.
    this.hostDisconnected();
    const view = this.host.ownerDocument.defaultView;
    if (!view || !this.host.isConnected) return;
    this.#connection = new AbortController();
    this.connect(view, this.#connection.signal);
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
