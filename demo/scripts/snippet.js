/** Writes an embed as HTML. What the visitor typed goes only into text and attributes, never into a script or a style. */

const ENTITIES = { '&': '&amp;', '"': '&quot;', "'": '&#39;', '<': '&lt;', '>': '&gt;' };

const entityOf = (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`;

/** The result is ASCII, which reads the same in a page with any charset or none. */
const escapeWith = (pattern, text) =>
  text.replace(pattern, entityOf).replace(/[^\0-~]/gu, entityOf);

/** Blogs and shops would take brackets and braces for their own template codes. */
export const escapeText = (text) => escapeWith(/[&"<>[{]/g, text);

/** A tool that wraps lines turns a space into a line break, which changes a seed and breaks a JSON string. */
const keepSpaces = (text) => text.replace(/\s/g, entityOf);

function writeAttribute([name, value]) {
  if (value === '') return name;
  // Single quotes keep JSON readable. Its own braces are never followed by these characters.
  if (['skin', 'labels', 'content'].includes(name))
    return `${name}='${keepSpaces(escapeWith(/[&'<>[]|{(?=[{%#])/g, value))}'`;
  const text = escapeText(value);
  return `${name}="${['levels', 'style', 'alt', 'allow', 'title'].includes(name) ? text : keepSpaces(text)}"`;
}

/** An empty value is a boolean's, and an attribute with none is left out. */
export function openTag(name, attributes) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${[name, ...given.map(writeAttribute)].join(' ')}>`;
}

const element = (name, attributes, markup = '') =>
  `${openTag(name, attributes)}${markup}</${name}>`;

const scriptOf = (tag) => `dist/cdn/${tag}.js`;
export const localeScriptOf = (lang) => `dist/cdn/locales/${lang}.js`;

export function scriptsOf({ tag, attributes, table }) {
  const lang = attributes.get('lang');
  return [
    scriptOf(tag),
    table && scriptOf('arcade-leaderboard'),
    lang && localeScriptOf(lang),
  ].filter(Boolean);
}

/** Inline, since the rules of the page around a block would otherwise win. */
const STYLES = {
  title:
    'color: var(--arcade-accent, inherit); font-weight: 900; line-height: 1; text-align: center; overflow-wrap: anywhere; padding: 0.3em 0.5em; border-radius: 0.25em; background: #15111fe6',
  ending: 'display: grid; gap: 0.5em; justify-items: center; overflow-wrap: anywhere',
  coupon: 'padding: 0.35em 1em; border: 2px dashed var(--arcade-accent, currentColor)',
  code: 'display: block; font-size: 1.35em; -webkit-user-select: all; user-select: all',
  button:
    'padding: 0.7em 1.2em; border-radius: 0.4em; background: #f8f3e9; color: #15111f; font-weight: 700; text-decoration: none',
};

/** The games' logos are drawings, so a title with no picture takes their place as text. */
function logoOf({ logo, ownTitle }) {
  if (logo) return openTag('img', { slot: 'logo', alt: logo.alt, src: logo.src });
  if (!ownTitle) return '';
  const size = Math.min(3, 10 / Math.sqrt(ownTitle.length) - 0.3).toFixed(1);
  const style = `font-size: ${size}em; ${STYLES.title}`;
  return element('div', { slot: 'logo', style }, escapeText(ownTitle));
}

function couponOf({ code, words, offer, from }) {
  const shown = element('b', { translate: 'no', style: STYLES.code }, escapeText(code));
  const attributes = { 'data-coupon-from': from, hidden: '', style: STYLES.coupon };
  const unearned = offer && element('div', { 'data-coupon-offer': '' }, escapeText(offer));
  return element('div', attributes, escapeText(words) + shown) + unearned;
}

function buttonOf({ href, words }) {
  const attributes = { href, target: '_blank', rel: 'noopener', style: STYLES.button };
  return element('a', attributes, escapeText(words));
}

function endingOf({ message, coupon, button }) {
  const markup = [
    message && element('div', {}, escapeText(message).replaceAll('\n', '<br>')),
    coupon && couponOf(coupon),
    button && buttonOf(button),
  ].filter(Boolean);
  if (markup.length === 0) return '';
  return element(
    'div',
    { slot: 'gameover', 'data-ending': '', style: STYLES.ending },
    markup.join(''),
  );
}

const fontOf = ({ font }) =>
  font && `<style>@font-face { font-family: ${font.family}; src: url(${font.src}) }</style>`;

/** The game's children, one element to a string. */
export const contentOf = (embed) => [fontOf(embed), logoOf(embed), endingOf(embed)].filter(Boolean);

// The source of these two also goes into the outputs, so they use nothing from outside and hold no comment.
export function showCoupon(game, { player, score }) {
  for (const coupon of game.querySelectorAll('[data-coupon-from]')) {
    coupon.hidden = player !== 'human' || Number(coupon.dataset.couponFrom) > score;
    for (const offer of game.querySelectorAll('[data-coupon-offer]')) offer.hidden = !coupon.hidden;
  }
}

/** The ending is last on a card that may be too tall for its frame. */
export function scrollToEnding(game, { player }) {
  if (player !== 'human') return;
  requestAnimationFrame(function () {
    game.querySelector('[data-ending]')?.scrollIntoView({ block: 'nearest', container: 'nearest' });
  });
}

const ENDING_SCRIPT = `<script>
document.addEventListener('gameover', function (event) {
  (${showCoupon})(event.composedPath()[0], event.detail);
  (${scrollToEnding})(event.composedPath()[0], event.detail);
});
</script>`;

const scoreListenerOf = (tag) => `<script>
document
  .querySelector('${tag}')
  .addEventListener('score', function (event) {
    console.log(event.detail.score);
  });
</script>`;

/** Everything but the library's scripts. */
export function markupOf(embed) {
  const { tag, attributes, table, hasListener } = embed;
  const { lang, style } = Object.fromEntries(attributes);
  const content = contentOf(embed).map((part) => `\n  ${part}\n`);
  return [
    element(tag, { id: table?.gameId, ...Object.fromEntries(attributes) }, content.join('')),
    table && element('arcade-leaderboard', { for: table.gameId, src: table.src, lang, style }),
    endingOf(embed) && ENDING_SCRIPT,
    hasListener && scoreListenerOf(tag),
  ]
    .filter(Boolean)
    .join('\n');
}

/** `scripts` are data: addresses, because editors rewrite the quotes, spaces and ampersands of inline code. */
export const blockOf = (embed, scripts) =>
  [...scripts.map((src) => element('script', { src })), markupOf(embed)].join('\n');

export const frameOf = ({ title }, src) =>
  element('iframe', {
    src,
    title,
    allow: 'fullscreen; gamepad; clipboard-write; web-share; keyboard-map',
    style: 'display: block; width: 100%; height: 640px; max-height: 90vh; border: 0',
  });
