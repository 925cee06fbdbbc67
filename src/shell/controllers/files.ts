import type { Signal } from '../contract/snapshot.js';
import { download } from '../page/download.js';
import { resultCard } from '../page/result-card.js';
import { Controller, type PageWindow } from './controller.js';

/** Bytes. More than any reader takes, so that each can say so itself without reading a film. */
const MOST_READ = 4_000_000;

/** What goes to and comes from the player's disk, and other tabs' changes to the storage. */
export class Files extends Controller {
  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    // The rendering that follows also shows the other tab's medals.
    const onStorage = ({ key }: StorageEvent): void => {
      if (!key || key.startsWith('arcade-elements:')) this.machine.dispatch({ type: 'checkSave' });
    };
    pageWindow.addEventListener('storage', onStorage, { signal });
  }

  protected override onSignal(signal: Signal): void {
    const { host } = this;
    const { model } = this.machine;
    if (signal.type === 'download')
      download(
        host.ownerDocument,
        signal.name,
        new Blob([signal.text], { type: 'application/octet-stream' }),
      );
    if (signal.type === 'savePicture') {
      const picture = resultCard(host, model, model.mode.simulation);
      download(host.ownerDocument, picture.name, picture);
    }
    if (signal.type === 'pickFile')
      this.#pick((text) => this.machine.dispatch({ type: signal.then, text }));
  }

  #pick(onText: (text: string) => void): void {
    const input = Object.assign(this.host.ownerDocument.createElement('input'), { type: 'file' });
    input.addEventListener('change', () => {
      // A file that cannot be read is reported like an empty one.
      input.files?.[0]
        ?.slice(0, MOST_READ)
        .text()
        .then(onText, () => onText(''));
    });
    input.click();
  }
}
