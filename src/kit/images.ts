import { createLayer, isReadable } from '../graphics/layer.js';
import type { Address, Frame } from './options.js';

/** Milliseconds after which play goes on without an image. It is still used if it arrives. */
const LONGEST_WAIT = 10_000;

/** A game's images, which all of its elements share. */
export class Images {
  /** A blank pixel stands in for one that has failed, so that `draw` need not ask. */
  readonly byName: Record<string, Frame<never>['images'][string]> = {};
  readonly #addresses: readonly [name: string, address: Address][];
  readonly #attempts = new Map<string, Promise<void>>();
  readonly #tag: string;

  constructor(tag: string, addresses: Readonly<Record<string, Address>> = {}) {
    this.#tag = tag;
    this.#addresses = Object.entries(addresses);
  }

  /** Each has loaded or failed. */
  get isReady(): boolean {
    return this.#addresses.every(([name]) => Object.hasOwn(this.byName, name));
  }

  /** For a picture that will be saved. Another origin's images are blank. */
  get readable(): Images['byName'] {
    const entries = Object.entries(this.byName);
    return Object.fromEntries(
      entries.map(([name, image]) => [name, isReadable(image) ? image : createLayer(1, 1).canvas]),
    );
  }

  /** Never rejects. A later call tries those again that have failed. */
  async load(page: Document): Promise<void> {
    for (const [name, address] of this.#addresses)
      if (!this.#attempts.has(name)) this.#attempts.set(name, this.#attempt(name, address, page));
    await Promise.all(this.#attempts.values());
  }

  #attempt(name: string, address: Address, page: Document): Promise<void> {
    return new Promise((resolve) => {
      const giveUp = (cause: string): void => {
        if (!Object.hasOwn(this.byName, name)) {
          const shown = String(address).slice(0, 200);
          console.warn(`<${this.#tag}>: images.${name} ${cause} from ${shown}; leaving it blank.`);
          this.byName[name] = createLayer(1, 1).canvas;
        }
        resolve();
      };
      const timer = setTimeout(() => giveUp('is slow to load'), LONGEST_WAIT);
      const image = page.createElement('img');
      image.onload = () => {
        clearTimeout(timer);
        this.byName[name] = image;
        resolve();
      };
      image.onerror = () => {
        clearTimeout(timer);
        this.#attempts.delete(name);
        giveUp('did not load');
      };
      image.src = String(address);
    });
  }
}
