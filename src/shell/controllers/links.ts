import type { SettingValues } from '../contract/settings.js';
import type { Signal } from '../contract/snapshot.js';
import { pageAddress, pageFragment, watchFragment } from '../page/address.js';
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
    if (signal.type === 'share' && this.pageWindow)
      void this.#share(this.pageWindow, signal.url, signal.text);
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

  /** Each way may be missing, or forbidden by the page's policy. */
  async #share({ navigator }: PageWindow, url: string, text: string): Promise<void> {
    const { dispatch, model } = this.machine;
    const { run } = model;
    try {
      return await navigator.share({ url, text });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return; // The player closed the sheet.
    }
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      isCopied = false;
    }
    if (run === model.run) dispatch({ type: 'shared', outcome: { url, isCopied } });
  }
}
