/** The loader: it watches the page, and fetches each game when its tag nears the viewport. */
import { fetchGame } from './loader/fetch-game.js';
import { holdSpace, showFailure } from './loader/notice.js';

/** Each game's board, as its width over its height. */
const ASPECTS: Readonly<Record<string, number>> = {
  'digger-game': 372 / 264,
  'qbert-game': 336 / 300,
  'deep-miner': 384 / 288,
  'just-dig': 384 / 448,
};

function watchPage(loader: HTMLScriptElement): void {
  const requested = new Set<string>();
  const failed = new Set<string>();
  const waiting = (tags: string): Element[] => [
    ...document.querySelectorAll(`:is(${tags}):not(:defined)`),
  ];

  function request(tag: string, bypassCache: boolean): void {
    requested.add(tag);
    failed.delete(tag);
    for (const element of waiting(tag)) holdSpace(element, ASPECTS[tag]);
    fetchGame(loader, tag, bypassCache, () => {
      failed.add(tag);
      waiting(tag).forEach(offerRetry);
    });
  }

  function offerRetry(element: Element): void {
    showFailure(element, () => request(element.localName, true));
  }

  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        nearness.unobserve(target);
        const tag = target.localName;
        if (!requested.has(tag) && !customElements.get(tag)) request(tag, false);
      }
    },
    { rootMargin: '400px' },
  );

  function findGames(): void {
    for (const element of waiting(Object.keys(ASPECTS).join())) {
      if (element.shadowRoot) continue;
      holdSpace(element, ASPECTS[element.localName]);
      if (failed.has(element.localName)) offerRetry(element);
      nearness.observe(element);
    }
  }

  new MutationObserver(findGames).observe(document, { childList: true, subtree: true });
  findGames();
}

if (globalThis.document) {
  // A module has no `currentScript`.
  const loader = document.currentScript ?? document.querySelector('script[src*="auto.js"]');
  if (loader) watchPage(loader as HTMLScriptElement);
  else console.warn('arcade-elements: load auto.js with a script tag of its own.');
}
