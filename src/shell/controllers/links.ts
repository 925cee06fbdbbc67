import type { Signal } from '../contract/snapshot.js';
import { Controller, type View } from './controller.js';

/** With `share` or `open-links`: reads the page's address, and hands a link to the system or the clipboard. */
export class Links extends Controller {
  protected connect(view: View, signal: AbortSignal): void {
    const update = (): void => void (this.#isOn && this.host.requestUpdate());
    view.addEventListener('hashchange', update, { signal });
  }

  hostUpdate(): void {
    const location = this.#isOn ? this.view?.location : undefined;
    const address = location?.href.replace(/[?#].*/, '') ?? '';
    const fragment = location?.hash ?? '';
    const { page } = this.machine.model;
    if (address !== page.address) this.sense({ address });
    if (fragment !== page.fragment) this.sense({ fragment });
  }

  protected override hear(signal: Signal): void {
    if (signal.type === 'share' && this.view) void this.#share(this.view, signal.url, signal.text);
  }

  get #isOn(): boolean {
    const { share, openLinks } = this.machine.model.settings.values;
    return share !== false || openLinks;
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
