import type { SettingValues } from '../contract/settings.js';
import type { Signal } from '../contract/snapshot.js';
import { pageAddress, pageFragment, watchFragment } from '../page/address.js';
import { Controller, type View } from './controller.js';

function takesLinks({ share, openLinks }: Pick<SettingValues, 'share' | 'openLinks'>): boolean {
  return share !== false || openLinks;
}

/** With `share` or `open-links`: reads the page's address, and hands a link to the system or the clipboard. */
export class Links extends Controller {
  #fragment = '';
  #hasNewLink = false;

  protected connect(view: View, signal: AbortSignal): void {
    watchFragment(view, signal, () => this.#readAddress(true));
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

  protected override hear(signal: Signal): void {
    if (signal.type === 'linkOpened') this.#hasNewLink = true;
    if (signal.type === 'share' && this.view) void this.#share(this.view, signal.url, signal.text);
  }

  #readAddress(isNavigation: boolean): void {
    const { model, dispatch } = this.machine;
    const view = takesLinks(model.settings.values) ? this.view : null;
    const [address, fragment] = view ? [pageAddress(view), pageFragment(view)] : ['', ''];
    if (address !== model.page.address) this.sense({ address });
    if (fragment === this.#fragment && !(isNavigation && fragment)) return;
    this.#fragment = fragment;
    dispatch({ type: 'openFragment', fragment });
  }

  /** Each way may be missing, or forbidden by the page's policy. */
  async #share({ navigator }: View, url: string, text: string): Promise<void> {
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
