import {
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { canShowGames, TOO_OLD } from '../shell/contract/browsers.js';
import type { LabelsFor } from '../shell/contract/labels.js';
import { replayInFragment } from '../shell/contract/links.js';
import { pageAddress, pageFragment, watchFragment } from '../shell/page/address.js';
import { LABELS_PROPERTY, Localizer } from '../shell/page/localizer.js';
import { adoptStyles } from '../shell/page/styles.js';
import { storeFinder } from '../shell/storage/store.js';
import { uiStateOf, updateFocusAndScroll, type UiState } from './focus.js';
import { SUPPORTED_GAMES } from './games.js';
import { LABELS } from './labels.js';
import { STYLES } from './styles.js';
import { editor } from './template.js';
import { endPlaytest } from './playtest-template.js';
import { EditorState } from './state.js';

/**
 * Paints a game's `levels`, tries them, and shares them.
 *
 * @tagname arcade-editor
 *
 * @fires {CustomEvent<{ value: string; levels: string | null }>} levelchange - The visitor changed the text, or opened another draft. `levels` is its clean form, or `null` while it has a fault.
 *
 * @csspart canvas - The map.
 * @csspart text - The map as text.
 * @csspart button - The buttons with words on them.
 * @csspart primary - Play.
 */
export class ArcadeEditor extends LitElement {
  /** Every string that a visitor sees or hears, by the key that `labels` replaces it with. */
  static readonly defaultLabels = LABELS;

  static override properties: PropertyDeclarations = {
    game: {},
    value: {},
    share: {},
    storageKey: { attribute: 'storage-key' },
    noStorage: {
      attribute: 'no-storage',
      converter: (text: string | null) => text !== null && text !== 'false',
    },
    labels: LABELS_PROPERTY,
  };

  /** `digger-game`, the default, or `just-dig`. */
  declare game: string | null | undefined;
  /** The page that a shared link opens, whose game has `open-links`. This one, by default. */
  declare share: string | null | undefined;
  /** A namespace for the drafts. */
  declare storageKey: string | null | undefined;
  /** Keep the drafts in memory only. */
  declare noStorage: boolean | undefined;
  /** Replaces any of the strings in `defaultLabels`. In the attribute, as JSON. */
  declare labels: LabelsFor<keyof typeof LABELS> | null | undefined;

  readonly #localizer = new Localizer(this, 'arcade-editor', LABELS);
  readonly #findStore = storeFinder(() => this.ownerDocument.defaultView?.localStorage);
  #state: EditorState | undefined;
  /** The host's `value`, until an `EditorState` has taken it. */
  #given: string | undefined;
  /** The `value` last taken, for the `EditorState` that a change of storage brings. */
  #taken = '';
  #connection: AbortController | undefined;
  #uiState: UiState = { isPlaytesting: false, isSharing: false };

  /** The levels as text. */
  get value(): string {
    return this.#given ?? this.#state?.draft.text ?? '';
  }

  set value(text: string | null | undefined) {
    this.#given = text == null ? undefined : String(text);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const view = this.ownerDocument.defaultView;
    if (!view || !canShowGames()) return;
    adoptStyles(this, view, STYLES);
    const { signal } = (this.#connection = new view.AbortController());
    watchFragment(view, signal, () => this.#followLink());
    view.addEventListener('storage', () => this.#followOtherTabs(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#state?.stopAttempt();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const [state, given] = [this.#state, this.#given];
    this.#given = undefined;
    this.#taken = given ?? this.#taken;
    if (state && !['game', 'storageKey', 'noStorage'].some((name) => changed.has(name))) {
      if (given !== undefined && given !== state.draft.text) state.drafts.give(given);
      return;
    }
    state?.stopAttempt();
    const tag = this.game?.trim().toLowerCase();
    const support = SUPPORTED_GAMES.find(({ sim }) => sim.name === tag) ?? SUPPORTED_GAMES[0];
    // One game's levels mean nothing to another.
    if (support !== state?.support) this.#taken = given ?? '';
    const tags = SUPPORTED_GAMES.map(({ sim }) => sim.name).join(', ');
    if (tag && tag !== support.sim.name)
      console.warn(
        `<arcade-editor>: game cannot be "${tag}"; using the default. Allowed: ${tags}.`,
      );
    const store = this.#findStore({
      storageKey: this.storageKey ?? '',
      noStorage: this.noStorage ?? false,
    });
    this.#state = new EditorState(support, store, this.#taken);
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    this.#state.drafts.openOnLoad(this.#replayInLink, load?.type === 'reload');
  }

  protected override render(): TemplateResult {
    if (!canShowGames()) return html`<p>${TOO_OLD}</p>`;
    const state = this.#state!;
    return editor({
      state,
      translate: this.#localizer.for(this.labels).translate,
      address: this.#address,
      act: (change) => (event) => this.#act(state, () => change(event)),
      update: () => this.requestUpdate(),
    });
  }

  protected override updated(): void {
    const before = this.#uiState;
    this.#uiState = uiStateOf(this.#state!);
    updateFocusAndScroll(this.shadowRoot!, before, this.#uiState);
  }

  get #address(): string {
    const view = this.ownerDocument.defaultView;
    const href = this.share?.trim() || (view ? pageAddress(view) : '');
    return Object.assign(this.ownerDocument.createElement('a'), { href }).href;
  }

  get #replayInLink(): string {
    const view = this.ownerDocument.defaultView;
    return (view && replayInFragment(pageFragment(view))) ?? '';
  }

  #followLink(): void {
    const [state, replay] = [this.#state, this.#replayInLink];
    if (!state?.drafts.canOpen(replay)) return;
    endPlaytest(state, this.shadowRoot!);
    this.#act(state, () => state.drafts.openReplay(replay));
  }

  #followOtherTabs(): void {
    const state = this.#state;
    if (state && !state.playtest) this.#act(state, () => state.drafts.refresh());
  }

  #act(state: EditorState, change: () => unknown): void {
    const { draft } = state;
    const before = draft.text;
    change();
    this.requestUpdate();
    if (state.draft.text === before) return;
    if (state.draft === draft) state.drafts.save();
    const detail = { value: state.draft.text, levels: state.levels ?? null };
    this.dispatchEvent(new CustomEvent('levelchange', { detail, bubbles: true, composed: true }));
  }
}
