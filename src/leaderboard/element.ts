import {
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { canShowGames } from '../shell/contract/browsers.js';
import type { LabelsFor } from '../shell/contract/labels.js';
import { LABELS_PROPERTY, Localizer } from '../shell/page/localizer.js';
import { adoptStyles } from '../shell/page/styles.js';
import type { Board, BoardHost, BoardView, FormValues, Row } from './board.js';
import { Client } from './client.js';
import { GAME_EVENTS, GameLink, type GameEvent } from './game-link.js';
import { frameContent, hasCard } from './in-game.js';
import { LABELS } from './labels.js';
import { LocalBoard } from './local-board.js';
import { RemoteBoard } from './remote-board.js';
import { STYLES } from './styles.js';
import { leaderboard, type Controls } from './template.js';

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
 * @csspart form - The form that asks for a name, while it is not in the game-over card.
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
    labels: LABELS_PROPERTY,
  };

  /** The id of the game. */
  declare for: string | null | undefined;
  /** The address of a server's board. With none, this is a hall of fame for this browser. */
  declare src: string | null | undefined;
  /** A JWT that names the visitor's account, for a server with `JWT_SECRET`. */
  declare token: string | null | undefined;
  /** Replaces any of the strings in `defaultLabels`. In the attribute, as JSON. */
  declare labels: LabelsFor<keyof typeof LABELS> | null | undefined;

  readonly #link = new GameLink(this, () => this.#gameChanged());
  readonly #localizer = new Localizer(this, 'arcade-leaderboard', LABELS);
  #board: Board | undefined;
  #connection: AbortController | undefined;
  /** What has been typed into the form with this id. */
  #draft: { id: string; values: FormValues } | undefined;
  #renderedSummary = '';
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
    this.#board?.stop?.();
    this.#link.attach(null);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('for')) this.#findGame();
    if (!this.#board || changed.has('src')) {
      this.#board?.stop?.();
      this.#board = this.#boardFor(this.src?.trim());
      this.#refresh();
    } else if (changed.has('token')) this.#board.tokenChanged?.();
  }

  protected override render(): TemplateResult {
    const { view } = this.#board!;
    const controls = this.#controlsFor(view);
    const game = this.#link.state;
    this.#renderedSummary = this.#summary();
    this.#link.show(game && frameContent(view, controls, game));
    return leaderboard(view, controls);
  }

  #controlsFor({ form }: BoardView): Controls {
    const [board, link] = [this.#board!, this.#link];
    const then = (act: () => void): void => (act(), this.requestUpdate());
    return {
      ...this.#localizer.for(this.labels),
      hasCard: hasCard(link.state),
      canOpenReplays: link.state !== undefined,
      canRace: link.canRace,
      watched: link.watched,
      isReplayMissing: this.#isReplayMissing,
      draft: this.#draft?.id === form?.id ? this.#draft?.values : undefined,
      open: (row, how) => void this.#open(row, how),
      stopWatching: () => then(() => (link.stopWatching(), link.reveal())),
      type: (values) => then(() => (this.#draft = form && { id: form.id, values })),
      submit: (values) => then(() => board.submit(values)),
      discard: () => then(() => board.discard()),
      enterAsOther: () => void this.#enterAsOther(),
      retry: () => this.#refresh(),
    };
  }

  #boardFor(src: string | undefined): Board {
    const host: BoardHost = {
      token: () => this.token ?? '',
      isPageHidden: () => this.ownerDocument.hidden,
      changed: () => this.requestUpdate(),
      submitted: (detail) =>
        this.dispatchEvent(
          new CustomEvent('scoresubmit', { detail, bubbles: true, composed: true }),
        ),
    };
    this.#link.setOptions({});
    this.#link.stopWatching();
    try {
      if (!src) return new LocalBoard(this.#link, host);
      return new RemoteBoard(new Client(new URL(src, this.baseURI)), this.#link, host);
    } catch {
      console.warn(
        `<arcade-leaderboard>: src cannot be "${src}"; showing a hall of fame. Allowed: an address.`,
      );
      return new LocalBoard(this.#link, host);
    }
  }

  #findGame(): void {
    if (!this.#connection) return;
    const element = (this.getRootNode() as Document).getElementById(this.for?.trim() ?? '');
    if (!this.#link.attach(element)) return;
    this.#board?.gameReplaced?.();
    this.requestUpdate();
    // Only then can its storage be read, with the visitor's own entry in it.
    if (this.#link.isLoading && element?.localName.includes('-'))
      void customElements.whenDefined(element.localName).then(() => this.#findGame());
  }

  #refresh(): void {
    if (this.#connection) this.#board?.refresh?.();
  }

  #hear(event: Event & GameEvent): void {
    if (event.target !== this.#link.element) return;
    // A page may start its game in the same task that defines it.
    if (this.#link.isLoading) this.#findGame();
    this.#board?.hear(event);
    if (event.type === 'score') return this.#gameChanged();
    this.#isReplayMissing = false;
    this.requestUpdate();
  }

  /** The game reports every second of play, and most of them change nothing here. */
  #gameChanged(): void {
    this.#board?.gameChanged?.();
    const isAtTitle = this.#link.state?.phase === 'title';
    if (isAtTitle || this.#summary() !== this.#renderedSummary) this.requestUpdate();
  }

  #summary(): string {
    const { phase, coveredBy, run } = this.#link.state ?? {};
    return [phase, coveredBy, run?.player, this.#board?.status?.label].join();
  }

  async #enterAsOther(): Promise<void> {
    this.#board?.enterAsOther?.();
    this.requestUpdate();
    await this.updateComplete;
    const holder = hasCard(this.#link.state) ? this.#link.game : this;
    await holder?.updateComplete;
    holder?.shadowRoot?.querySelector<HTMLElement>('.name-field input')?.focus();
  }

  async #open({ id, name }: Row, how: 'watch' | 'race'): Promise<void> {
    const replay = await this.#board?.replayOf(id).catch(() => undefined);
    this.#isReplayMissing = !replay;
    if (replay && how === 'watch') this.#link.watch(replay, name);
    else if (replay) this.#link.race(replay);
    this.requestUpdate();
  }
}
