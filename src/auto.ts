/** The loader: it watches the page, and fetches each game when its tag nears the viewport. */
import { fetchGame } from './loader/fetch-game.js';
import { holdSpace, showFailure, showTooOld, type Board } from './loader/notice.js';
import { canShowGames } from './shell/contract/browsers.js';
import { replayInFragment } from './shell/contract/links.js';
import { pageFragment, watchFragment } from './shell/page/address.js';

// From src/games/list.json, by `npm run games`.
const BOARDS: Readonly<Record<string, Board>> = {
  'digger-game': { aspect: 372 / 264 },
  'qbert-game': { aspect: 336 / 300 },
  'deep-miner': { aspect: 336 / 252, isScrolling: true },
  'just-dig': { aspect: 384 / 448 },
};
// End of the list.

/** These hold no space, and are fetched at once: a leaderboard must have its ticket before play. */
const COMPANIONS = ['arcade-leaderboard', 'arcade-editor', 'arcade-race', 'arcade-room'];

function waiting(tags: string): Element[] {
  return [...document.querySelectorAll(tags)].filter((game) => !customElements.get(game.localName));
}

/** Visits each game's tag once, now or when it is added. */
function watchPage(visit: (element: Element) => void): void {
  function findGames(): void {
    for (const element of waiting([...Object.keys(BOARDS), ...COMPANIONS].join()))
      if (!element.shadowRoot) visit(element);
  }
  new MutationObserver(findGames).observe(document, { childList: true, subtree: true });
  findGames();
}

function loadGames(loader: HTMLScriptElement): void {
  const requested = new Set<string>();
  const failed = new Set<string>();

  function request(tag: string, bypassCache: boolean): void {
    requested.add(tag);
    failed.delete(tag);
    if (BOARDS[tag]) for (const element of waiting(tag)) holdSpace(element, BOARDS[tag]);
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

  // A shared link may be for a game far down the page, which then brings itself into view.
  const hasLink = (): boolean => replayInFragment(pageFragment(window)) !== undefined;
  watchFragment(window, undefined, () => {
    for (const { localName } of hasLink() ? waiting(Object.keys(BOARDS).join()) : [])
      if (!requested.has(localName)) request(localName, false);
  });

  watchPage((element) => {
    const tag = element.localName;
    const isUrgent = !BOARDS[tag] || element.hasAttribute('autofocus') || hasLink();
    if (isUrgent && !requested.has(tag)) request(tag, false);
    if (!BOARDS[tag]) return;
    holdSpace(element, BOARDS[tag]);
    if (failed.has(tag)) offerRetry(element);
    nearness.observe(element);
  });
}

if (globalThis.document) {
  // A module has no `currentScript`.
  const loader = document.currentScript ?? document.querySelector('script[src*="auto.js"]');
  if (!canShowGames()) watchPage(showTooOld);
  else if (loader) loadGames(loader as HTMLScriptElement);
  else console.warn('arcade-elements: load auto.js with a script tag of its own.');
}
