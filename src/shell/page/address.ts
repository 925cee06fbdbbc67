/** The address under which a visitor sees an element. */

/** A `srcdoc` or blank frame has no address of its own, and stands for the page around it. */
function addressedWindow(view: Window): Window {
  const isBlank = view.location.protocol === 'about:';
  return isBlank && view.frameElement ? addressedWindow(view.parent) : view;
}

function locationOf({ location, document }: Window): URL {
  // A sandboxed frame cannot reach its parent, but its base is the parent's address.
  return new URL(location.protocol === 'about:' ? document.baseURI : location.href);
}

/** Where a link should lead. The query stays out, since it may be private, unless the page calls it canonical. */
export function pageAddress(view: Window): string {
  const page = addressedWindow(view);
  const { href, hash } = locationOf(page);
  const canonical = page.document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  const isOnWeb = canonical && /^https?:/.test(canonical.href);
  const address = isOnWeb ? canonical.href.replace(/#.*/, '') : href.replace(/[?#].*/, '');
  return address + hash.replace(/[?&].*/, '');
}

export function pageFragment(view: Window): string {
  return locationOf(addressedWindow(view)).hash;
}

/** Also calls back when the same link is opened again, which changes no fragment. */
export function watchFragment(
  view: Window,
  signal: AbortSignal | undefined,
  onOpen: () => void,
): void {
  for (const type of ['hashchange', 'popstate'])
    addressedWindow(view).addEventListener(type, onOpen, { signal });
}
