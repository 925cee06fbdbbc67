/** The builder's live game: what a first visitor to a page with the snippet would get. */
import { contentOf, scrollToEnding, showCoupon } from './snippet.js';

/** These take effect at once, whatever has happened in the game. */
const LIVE_ATTRIBUTES = ['ai-speed', 'overlay', 'muted', 'style', 'lang', 'skin', 'labels'];

const stage = document.getElementById('preview');
const logScore = (event) => console.log(event.detail.score);
const markups = new WeakMap();
/** How the last run ended, which decides whether its card has the coupon. */
let ending;

stage.addEventListener('gameover', ({ target, detail }) => {
  showCoupon(target, (ending = detail));
  scrollToEnding(target, detail);
});

function differences(game, attributes) {
  const names = new Set([...game.getAttributeNames(), ...attributes.keys()]);
  return [...names].filter((name) => game.getAttribute(name) !== (attributes.get(name) ?? null));
}

/** Parts that have not changed stay, so that typing does not load the font and the logo again. */
function applyContent(game, content) {
  const kept = [...game.children].filter((child) => content.includes(markups.get(child)));
  for (const child of [...game.children]) if (!kept.includes(child)) child.remove();
  for (const markup of content) {
    if (kept.some((child) => markups.get(child) === markup)) continue;
    game.insertAdjacentHTML('beforeend', markup);
    markups.set(game.lastElementChild, markup);
  }
  if (game.phase === 'over' && ending) showCoupon(game, ending);
}

function apply(game, embed) {
  const { attributes, hasListener } = embed;
  for (const name of differences(game, attributes)) {
    if (attributes.has(name)) game.setAttribute(name, attributes.get(name));
    else game.removeAttribute(name);
  }
  applyContent(game, contentOf(embed));
  game[hasListener ? 'addEventListener' : 'removeEventListener']('score', logScore);
}

/** For a change that the player made in the game, which must not cost them their run. */
export function adjustPreview(embed) {
  apply(stage.firstElementChild, embed);
}

/** A game never drops a person's run for a setting, so most changes need a new element. */
export function showPreview(embed) {
  const shown = stage.querySelector(embed.tag);
  const isLive = (name) => LIVE_ATTRIBUTES.includes(name);
  if (shown && differences(shown, embed.attributes).every(isLive)) return apply(shown, embed);
  const game = document.createElement(embed.tag);
  apply(game, embed);
  // Sound, pace and saves that this browser remembers are no part of the snippet.
  game.noStorage = true;
  stage.replaceChildren(game);
}

/** Shows the game-over card as a player who has earned the coupon sees it. */
export function showEnding() {
  const game = stage.firstElementChild;
  game.restart();
  game.end();
  ending = { player: 'human', score: Infinity };
  showCoupon(game, ending);
}
