/** The events that go to the page: the queue that they wait in, and what a screen reader hears of them. */
import type { HostEvent } from '../contract/events.js';
import { translateDeath, translateMedal, type Translate } from '../contract/labels.js';

/** More than any honest burst. Listeners that keep answering each other wait for the next frame. */
const MOST_AT_ONCE = 200;

/**
 * Events wait here until the change that caused them is complete. A listener may call back in:
 * what it causes joins the end of the queue, so the page always hears things in order.
 */
export class Outbox {
  readonly #deliver: (event: HostEvent) => void;
  readonly #queue: HostEvent[] = [];
  #delivering = false;

  constructor(deliver: (event: HostEvent) => void) {
    this.#deliver = deliver;
  }

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  post(...events: HostEvent[]): void {
    this.#queue.push(...events);
  }

  flush(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      for (let sent = 0; sent < MOST_AT_ONCE && !this.isEmpty; sent++)
        this.#deliver(this.#queue.shift()!);
    } finally {
      this.#delivering = false;
    }
  }
}

const ENDINGS = {
  lives: 'announceGameOver',
  ended: 'announceGameOver',
  time: 'announceTimeUp',
  won: 'announceWin',
};

/** What a screen reader should hear of an event: the turning points, not every score. */
export function announcementOf(
  { type, detail }: HostEvent,
  translate: Translate,
): string | undefined {
  const { score, stage, lives } = detail;
  const values = { score, stage, lives };
  if (type === 'gamestart') return translate('announceStart', values);
  if (type === 'stageclear') return translate('announceStage', values);
  if (type === 'death')
    return translate('announceDeath', {
      ...values,
      cause: translateDeath(translate, detail.cause),
    });
  if (type === 'medal')
    return translate('announceMedal', { name: translateMedal(translate, detail.id) });
  if (type === 'gameover') return translate(ENDINGS[detail.reason], values);
  return undefined;
}
