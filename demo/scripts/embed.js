/** Turns the builder's form into an embed, which the preview and all three outputs are made from. */
import { fileOf, soundKeyOf } from './chosen-files.js';
import { colourOf } from './colour-fields.js';
import { defaultOf, isUsable, valueOf } from './fields.js';
import { rolesOf } from './roles.js';
import { cleanTextOf } from './text-fields.js';
import { chosenWords } from './word-fields.js';

const NOT_ATTRIBUTES = /^(game|accent|tinted|listener|logo-alt|table|colour-.*)$/;

const fields = document.getElementById('options').elements;
const text = (name) => cleanTextOf(fields[name]);

/** A name that differs with the text, so that two designs can share a page. */
function nameFor(kind, source) {
  let hash = 0;
  for (let at = 0; at < source.length; at++) hash = (hash * 31 + source.charCodeAt(at)) >>> 0;
  return `arcade-${kind}-${hash.toString(36)}`;
}

/** Nothing, if no role has a choice. */
function choicesFor(roles, choiceOf) {
  const chosen = roles.filter(choiceOf).map((role) => [role, choiceOf(role)]);
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined;
}

const skinFor = (roles) => ({
  colours: choicesFor(roles.colours, colourOf),
  sprites: choicesFor(roles.sprites, fileOf),
  sounds: choicesFor(roles.sounds, (role) => fileOf(soundKeyOf(role))),
  music: fileOf('music'),
});

/** What the form asks for, without whatever a game does by default. An empty value is a boolean's. */
function chosenAttributes(settings, font, objects) {
  const attributes = new Map();
  for (const field of settings.filter(isUsable)) {
    if (NOT_ATTRIBUTES.test(field.name)) continue;
    const value = valueOf(field);
    if (value === true) attributes.set(field.name, '');
    else if (value && value !== defaultOf(field)) attributes.set(field.name, value);
  }
  if (text('levels')) attributes.set('levels', text('levels').replace(/\s/g, ' '));
  const style = [
    fields.tinted.checked && `--arcade-accent: ${fields.accent.value}`,
    font && `--arcade-font: ${font.family}, system-ui, sans-serif`,
  ].filter(Boolean);
  if (style.length > 0) attributes.set('style', style.join('; '));
  for (const [name, object] of Object.entries(objects)) {
    const json = JSON.stringify(object);
    if (json !== '{}') attributes.set(name, json);
  }
  return attributes;
}

function chosenEnding() {
  const [href, code] = [text('link'), text('coupon')];
  // With a score that cannot be read, everyone would get the code.
  const hasCoupon = code && isUsable(fields['coupon-score']);
  return {
    message: text('message'),
    button: href && { href, words: text('link-words') || new URL(href).hostname },
    coupon: hasCoupon && {
      code,
      words: text('coupon-words'),
      offer: text('coupon-offer'),
      from: text('coupon-score') || '0',
    },
  };
}

function chosenTable(tag, title) {
  const src = text('board') || undefined;
  if (!src && !fields.table.checked) return undefined;
  return { src, gameId: nameFor('game', [tag, title, src].join()) };
}

export function chosenEmbed(game, settings) {
  const labels = chosenWords();
  const title = labels.title ?? game.title;
  const font = fileOf('font') && { src: fileOf('font'), family: nameFor('font', fileOf('font')) };
  return {
    tag: game.tag,
    title,
    ownTitle: labels.title,
    attributes: chosenAttributes(settings, font, { labels, skin: skinFor(rolesOf(game.tag)) }),
    font,
    logo: fileOf('logo') && { src: fileOf('logo'), alt: fields['logo-alt'].value.trim() || title },
    ...chosenEnding(),
    table: chosenTable(game.tag, title),
    hasListener: fields.listener.checked,
  };
}
