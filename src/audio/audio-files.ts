/** Fetches and decodes audio files. They outlast any one sound player, and any one context. */
export class AudioFiles {
  /** A file that is still on its way has no buffer. */
  readonly #buffers = new Map<string, AudioBuffer | undefined>();

  /** Nothing until the file has loaded. */
  get(address: string | undefined): AudioBuffer | undefined {
    return address === undefined ? undefined : this.#buffers.get(address);
  }

  /** Does nothing for a file that is here or on its way. One that fails rejects, and may be tried again. */
  async load(
    address: string,
    context: BaseAudioContext,
    page: Pick<Window, 'fetch'>,
  ): Promise<void> {
    if (this.#buffers.has(address)) return;
    this.#buffers.set(address, undefined);
    try {
      const response = await page.fetch(address);
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      this.#buffers.set(address, await context.decodeAudioData(await response.arrayBuffer()));
    } catch (error) {
      this.#buffers.delete(address);
      throw error;
    }
  }
}
