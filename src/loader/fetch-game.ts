const RETRIES = 6;
/** Milliseconds before the first retry. Each later one waits twice as long. */
const FIRST_WAIT = 250;

/** Runs a game's script from beside the loader's own, trying again when that fails. */
export function fetchGame(
  loader: HTMLScriptElement,
  tag: string,
  bypassCache: boolean,
  giveUp: () => void,
  retries = 0,
): void {
  // The build fills the hash in.
  const address = `${new URL(`${tag}.js?v=BUILD_HASH`, loader.src)}${bypassCache ? `&fresh=${Date.now()}` : ''}`;
  const script = document.createElement('script');

  // A script can arrive and still be no game: cut short, or a proxy's error page.
  function check(): void {
    script.remove();
    if (customElements.get(tag)) return;
    if (retries === RETRIES) return giveUp();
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
    // Trusted Types forbid setting `src`. A failed import is remembered, so each try has its own address.
    import(`${address}&try=${retries}`).then(check, check);
  }
}
