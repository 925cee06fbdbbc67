import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { render } from 'lit/html.js';

// On a server there is no DOM, and importing a game must still work.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/**
 * Renders a Lit template in batched updates, and hosts Lit controllers. That is all that a game
 * needs of `LitElement`, whose property and style systems would add 2.4 kB to every script.
 */
export abstract class HostElement extends Base implements ReactiveControllerHost {
  /** @internal */
  readonly renderRoot = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  readonly #controllers = new Set<ReactiveController>();
  #update: Promise<void> | undefined;

  constructor() {
    super();
    // The loader's notice may be in there.
    this.renderRoot.replaceChildren();
  }

  /** Settles once all changes so far have been rendered. */
  get updateComplete(): Promise<boolean> {
    return this.#update?.then(() => this.updateComplete) ?? Promise.resolve(true);
  }

  /** @internal */
  connectedCallback(): void {
    for (const controller of this.#controllers) controller.hostConnected?.();
    this.requestUpdate();
  }

  /** @internal */
  disconnectedCallback(): void {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  /** @ignore */
  addController(controller: ReactiveController): void {
    this.#controllers.add(controller);
  }

  /** @ignore */
  removeController(controller: ReactiveController): void {
    this.#controllers.delete(controller);
  }

  /** @ignore */
  requestUpdate(): void {
    this.#update ??= Promise.resolve().then(() => {
      try {
        if (this.isConnected) this.willUpdate();
      } finally {
        this.#update = undefined;
      }
      this.renderNow();
    });
  }

  /** Runs before a batch is rendered. What it changes joins that batch. */
  protected abstract willUpdate(): void;

  protected abstract render(): unknown;

  protected renderNow(): void {
    if (!this.isConnected) return;
    for (const controller of this.#controllers) controller.hostUpdate?.();
    render(this.render(), this.renderRoot);
    for (const controller of this.#controllers) controller.hostUpdated?.();
  }
}
