/** The address under which a visitor sees an element. */

/** A `srcdoc` or blank frame has no address of its own, and stands for the page around it. */
function addressedWindow(pageWindow: Window): Window {
  const isBlank = pageWindow.location.protocol === 'about:';
  return isBlank && pageWindow.frameElement ? addressedWindow(pageWindow.parent) : pageWindow;
}

function locationOf({ location, document }: Window): URL {
  // A sandboxed frame cannot reach its parent, but its base is the parent's address.
  return new URL(location.protocol === 'about:' ? document.baseURI : location.href);
}

/** Where a link should lead. The query stays out, since it may be private, unless the page calls it canonical. */
export function pageAddress(pageWindow: Window): string {
  const page = addressedWindow(pageWindow);
  const { href, hash } = locationOf(page);
  const canonical = page.document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  const isOnWeb = canonical && /^https?:/.test(canonical.href);
  const address = isOnWeb ? canonical.href.replace(/#.*/, '') : href.replace(/[?#].*/, '');
  return address + hash.replace(/[?&].*/, '');
}

export function pageFragment(pageWindow: Window): string {
  return locationOf(addressedWindow(pageWindow)).hash;
}

/** Also calls back when the same link is opened again, which changes no fragment. */
export function watchFragment(
  pageWindow: Window,
  signal: AbortSignal | undefined,
  onOpen: () => void,
): void {
  for (const type of ['hashchange', 'popstate'])
    addressedWindow(pageWindow).addEventListener(type, onOpen, { signal });
}
