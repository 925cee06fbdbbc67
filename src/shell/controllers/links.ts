import type { CopyResult } from '../contract/intents.js';
import type { SettingValues } from '../contract/settings.js';
import type { Signal } from '../contract/snapshot.js';
import { pageAddress, pageFragment, watchFragment } from '../page/address.js';
import { resultCard } from '../page/result-card.js';
import { Controller, type PageWindow } from './controller.js';

function takesLinks({ share, openLinks }: Pick<SettingValues, 'share' | 'openLinks'>): boolean {
  return share !== false || openLinks;
}

/** With `share` or `open-links`: reads the page's address, and hands a link to the system or the clipboard. */
export class Links extends Controller {
  #fragment = '';
  #hasNewLink = false;

  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    watchFragment(pageWindow, signal, () => this.#readAddress(true));
  }

  hostUpdate(): void {
    this.#readAddress(false);
  }

  /** Only the first game that took the link scrolls to it, once it has its size. */
  hostUpdated(): void {
    if (!this.#hasNewLink) return;
    this.#hasNewLink = false;
    const root = this.host.getRootNode() as ParentNode;
    const games = root.querySelectorAll<HTMLElement & SettingValues>(this.host.localName);
    if ([...games].find(takesLinks) === (this.host as Element))
      this.host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  protected override onSignal(signal: Signal): void {
    if (signal.type === 'linkOpened') this.#hasNewLink = true;
    if (signal.type === 'share' && this.pageWindow) void this.#share(this.pageWindow, signal);
  }

  #readAddress(isNavigation: boolean): void {
    const { model, dispatch } = this.machine;
    const pageWindow = takesLinks(model.settings.values) ? this.pageWindow : null;
    const [address, fragment] = pageWindow
      ? [pageAddress(pageWindow), pageFragment(pageWindow)]
      : ['', ''];
    if (address !== model.page.address) this.updatePage({ address });
    if (fragment === this.#fragment && !(isNavigation && fragment)) return;
    this.#fragment = fragment;
    dispatch({ type: 'openFragment', fragment });
  }

  /** Each way may be missing, or forbidden by the page's policy. Nothing is awaited before the sheet opens. */
  async #share(
    { navigator }: PageWindow,
    { url, text, copies }: Signal & { type: 'share' },
  ): Promise<void> {
    const { dispatch, model } = this.machine;
    const { run, mode } = model;
    try {
      if (!copies) return await navigator.share({ url, text, ...this.#filesFor(navigator) });
    } catch (error) {
      // The player closed the sheet, or it is still open from the first half of a double press.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
    }
    let copy: CopyResult = 'copied';
    try {
      await navigator.clipboard.writeText(`${text} ${url}`);
    } catch {
      copy = 'refused';
    }
    if (run === model.run && mode === model.mode) dispatch({ type: 'offerShare', copy });
  }

  #filesFor(navigator: Navigator): ShareData | undefined {
    const { model } = this.machine;
    try {
      const data = 'canShare' in navigator && {
        files: [resultCard(this.host, model, model.mode.simulation)],
      };
      return data && navigator.canShare(data) ? data : undefined;
    } catch {
      return undefined; // The link goes without a picture.
    }
  }
}
