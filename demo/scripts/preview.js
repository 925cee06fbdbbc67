/** The builder's live game: what a first visitor to a page with the snippet would get. */

/** These take effect at once, whatever has happened in the game. */
const LIVE_ATTRIBUTES = ['ai-speed', 'overlay', 'muted', 'style', 'lang', 'skin'];

const stage = document.getElementById('preview');
const logScore = (event) => console.log(event.detail.score);

function differences(game, attributes) {
  const names = new Set([...game.getAttributeNames(), ...attributes.keys()]);
  return [...names].filter((name) => game.getAttribute(name) !== (attributes.get(name) ?? null));
}

function applyLogo(game, logo) {
  const shown = game.querySelector('img');
  if (shown?.src === logo?.src && shown?.alt === logo?.alt) return;
  game.replaceChildren(...(logo ? [Object.assign(new Image(), { slot: 'logo', ...logo })] : []));
}

function apply(game, { attributes, logo, hasListener }) {
  for (const name of differences(game, attributes)) {
    if (attributes.has(name)) game.setAttribute(name, attributes.get(name));
    else game.removeAttribute(name);
  }
  applyLogo(game, logo);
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
