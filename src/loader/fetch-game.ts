const RETRIES = 6;
/** Milliseconds before the first retry. Each later one waits twice as long. */
const FIRST_WAIT = 250;

/**
 * Runs a game's script from beside the loader's own, trying again when that fails. A loader that
 * was pasted inline has no address, so it looks once beside the page.
 */
export function fetchGame(
  loader: HTMLScriptElement,
  tag: string,
  bypassCache: boolean,
  giveUp: () => void,
  retries = 0,
): void {
  // The build fills the hash in. A browser remembers a failure, so each retry has an address of its own.
  const query = `v=BUILD_HASH${retries ? `&try=${retries}` : ''}${bypassCache ? `&fresh=${Date.now()}` : ''}`;
  const file = `${tag}.js?${query}`;
  const address = loader.src ? new URL(file, loader.src).href : `./${file}`;
  const script = document.createElement('script');

  // A script can arrive and still be no game: cut short, or a proxy's error page.
  function check(): void {
    script.remove();
    if (customElements.get(tag)) return;
    if (!loader.src)
      console.warn(`arcade-elements: an inline auto.js needs ${tag}.js beside the page.`);
    if (retries === RETRIES || !loader.src) return giveUp();
    setTimeout(
      () => fetchGame(loader, tag, bypassCache, giveUp, retries + 1),
      FIRST_WAIT << retries,
    );
  }

  try {
    document.head.append(
      Object.assign(script, { src: address, nonce: loader.nonce, onload: check, onerror: check }),
    );
  } catch {
    // Trusted Types forbid setting `src`.
    import(address).then(check, check);
  }
}
