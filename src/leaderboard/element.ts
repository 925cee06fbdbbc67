import {
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { canShowGames } from '../shell/contract/browsers.js';
import type { Labels } from '../shell/contract/labels.js';
import { Speech } from '../shell/page/speech.js';
import { adoptStyles } from '../shell/page/styles.js';
import { Client } from './client.js';
import { Contest } from './contest.js';
import { GAME_EVENTS, GameLink, type GameEvent } from './game-link.js';
import { Hall } from './hall.js';
import { LABELS } from './labels.js';
import type { GameOver, Listener, Row, Scoreboard } from './scoreboard.js';
import { STYLES } from './styles.js';
import { leaderboard } from './template.js';

/** Milliseconds between refreshes, and after one that failed. */
const REFRESH = { usual: 60_000, offline: 10_000 };
/** Milliseconds in which a player reads the game's last card, before the form is brought into view. */
const LAST_CARD = 1500;

/**
 * A table of a game's best scores: from a server that verifies them, or from this browser alone.
 *
 * @tagname arcade-leaderboard
 *
 * @fires {CustomEvent<{ id: string; rank: number; score: number }>} scoresubmit - A score was entered.
 *
 * @csspart table - Each table.
 * @csspart row - Each of its rows.
 * @csspart own - The visitor's own row.
 * @csspart form - The form that asks for a name.
 * @csspart button - Every button.
 * @csspart primary - The main button.
 */
export class ArcadeLeaderboard extends LitElement {
  /** Every string that a visitor sees or hears, by the key that `labels` replaces it with. */
  static readonly defaultLabels = LABELS;

  static override properties: PropertyDeclarations = {
    for: {},
    src: {},
    token: { attribute: false },
    labels: { attribute: false },
  };

  /** The id of the game. */
  declare for: string | null | undefined;
  /** The address of a server's board. With none, this is a hall of fame for this browser. */
  declare src: string | null | undefined;
  /** A JWT that names the visitor's account, for a server with `JWT_SECRET`. */
  declare token: string | null | undefined;
  /** Replaces any of the strings in `defaultLabels`. */
  declare labels: Labels | null | undefined;

  readonly #link = new GameLink(this);
  readonly #speech = new Speech(this, 'arcade-leaderboard', LABELS);
  #scoreboard: Scoreboard | undefined;
  #connection: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #watched: string | undefined;
  #isReplayMissing = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection?.abort();
    const view = this.ownerDocument.defaultView;
    if (!view || !canShowGames()) return;
    adoptStyles(this, view, STYLES);
    const { signal } = (this.#connection = new AbortController());
    // Captured, since the host may stop an event, and the game may not be there yet.
    const root = this.getRootNode();
    for (const type of GAME_EVENTS)
      root.addEventListener(type, (event) => this.#hear(event as Event & GameEvent), {
        signal,
        capture: true,
      });
    const observer = new view.MutationObserver(() => this.#findGame());
    observer.observe(root, { childList: true, subtree: true, attributeFilter: ['id'] });
    signal.addEventListener('abort', () => observer.disconnect());
    view.addEventListener('online', () => this.#refresh(), { signal });
    view.addEventListener('storage', () => this.requestUpdate(), { signal });
    view.document.addEventListener('visibilitychange', () => this.#refresh(), { signal });
    this.#findGame();
    this.#refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#connection = undefined;
    clearTimeout(this.#timer);
    this.#link.element = null;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('for')) this.#findGame();
    if (this.#scoreboard && !changed.has('src')) return;
    this.#scoreboard = this.#scoreboardFor(this.src?.trim());
    this.#refresh();
  }

  protected override render(): TemplateResult {
    const [scoreboard, link] = [this.#scoreboard!, this.#link];
    const then = (act: () => void): void => (act(), this.requestUpdate());
    return leaderboard(scoreboard.standings, {
      ...this.#speech.for(this.labels),
      hasGame: link.game !== undefined,
      canRace: !link.hasPersonsRun,
      watched: link.isWatching ? this.#watched : undefined,
      isReplayMissing: this.#isReplayMissing,
      open: (row, how) => void this.#open(row, how),
      stopWatching: () => then(() => (link.stopWatching(), link.reveal())),
      submit: (name) => then(() => scoreboard.submit(name)),
      discard: () => then(() => scoreboard.discard()),
      retry: () => this.#refresh(),
    });
  }

  #scoreboardFor(src: string | undefined): Scoreboard {
    const listener: Listener = {
      changed: () => (this.requestUpdate(), this.#planRefresh()),
      submitted: (detail) =>
        this.dispatchEvent(
          new CustomEvent('scoresubmit', { detail, bubbles: true, composed: true }),
        ),
    };
    this.#link.setOptions({});
    try {
      if (!src) return new Hall(this.#link, listener);
      const client = new Client(new URL(src, this.baseURI));
      return new Contest(client, this.#link, listener, () => this.token ?? '');
    } catch {
      console.warn(
        `<arcade-leaderboard>: src cannot be "${src}"; showing a hall of fame. Allowed: an address.`,
      );
      return new Hall(this.#link, listener);
    }
  }

  #findGame(): void {
    if (!this.#connection) return;
    const element = (this.getRootNode() as Document).getElementById(this.for?.trim() ?? '');
    if (element === this.#link.element) return;
    this.#link.element = element;
    this.requestUpdate();
    // Only then can its storage be read, with the visitor's own entry in it.
    if (this.#link.isLoading && element?.localName.includes('-'))
      void customElements.whenDefined(element.localName).then(() => this.#refresh());
  }

  #refresh(): void {
    if (this.#connection && !this.ownerDocument.hidden) this.#scoreboard?.refresh();
  }

  #planRefresh(): void {
    clearTimeout(this.#timer);
    if (!this.#connection || !(this.#scoreboard instanceof Contest)) return;
    const { state, resetsIn = Infinity } = this.#scoreboard.standings;
    // The server's clock is known only to the second.
    const usual = Math.min(REFRESH.usual, Math.max(resetsIn, 0) + 1000);
    this.#timer = setTimeout(() => this.#refresh(), state === 'shown' ? usual : REFRESH.offline);
  }

  #hear(event: Event & GameEvent): void {
    const link = this.#link;
    if (event.target !== link.element) return;
    link.follow(event);
    this.#isReplayMissing = false;
    if (event.type === 'gamestart') this.#scoreboard?.runStarted(event.detail);
    if (event.type === 'gameover') this.#endRun(event.detail);
    this.requestUpdate();
  }

  /** On a phone the game fills the screen, and its player would never learn of the form. */
  #endRun(run: GameOver): void {
    this.#scoreboard?.runEnded(run);
    setTimeout(() => {
      const { game } = this.#link;
      if (run.player === 'human' && game?.phase === 'over' && game.matches(':focus-within'))
        this.renderRoot.querySelector('form')?.scrollIntoView({ block: 'nearest' });
    }, LAST_CARD);
  }

  async #open({ id, name }: Row, how: 'watch' | 'race'): Promise<void> {
    const replay = await this.#scoreboard?.replayOf(id).catch(() => undefined);
    this.#isReplayMissing = !replay;
    if (replay) {
      this.#watched = name;
      this.#link[how](replay);
    }
    this.requestUpdate();
  }
}
