/** Reads the builder's free text as people type it. A field that cannot be used is marked invalid, with the cause. */
import * as headless from '../dist/cdn/headless.js';
import { isUsable, labelOf } from './fields.js';

const LONGEST = 200;

const cleanTexts = new Map();

function parseAddress(address) {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** Invisible characters come along when an address is copied from a chat or a document. */
function webAddress(typed, label) {
  const text = typed.replace(/[\u200b-\u200f\u202a-\u202e\u2060]/g, '').trim();
  const isBare = /^[^\s/:@]+\.[^\s/:@]+(:\d+)?([/?#]|$)/.test(text);
  const address = isBare ? `https://${text}` : text;
  const url = /^https?:\/\//i.test(address) && parseAddress(address);
  if (!url || url.hostname.includes('%'))
    throw new Error(`${label} must be a web address that starts with https:// or http://.`);
  return url;
}

/** By a field's `data-kind`. Each gives the clean text, or throws. */
const READERS = {
  address: (text, label) => webAddress(text, label).href,
  board(text, label) {
    const { origin, pathname } = webAddress(text, label);
    // The server prints the address of a board's play page, so that is what people have.
    const [, board] = /^(.*\/boards\/[^/]+)(\/play)?\/*$/.exec(pathname) ?? [];
    if (!board) throw new Error(`${label} must end in /boards/ and the board's name.`);
    return origin + board;
  },
  score(text, label) {
    const digits = text.normalize('NFKC');
    if (!/^(\d+|\d{1,3}([ ,.'’]\d{3})+)$/.test(digits))
      throw new Error(`${label} must be a whole number, such as 500.`);
    return digits.replace(/\D/g, '');
  },
  levels(levels, label, { headlessName }) {
    const rules = headless[headlessName];
    try {
      return rules.inspect(rules.start({ seed: 1, levels }).exportReplay()).levels;
    } catch (error) {
      throw new Error(`${label}: ${error.message}`, { cause: error });
    }
  },
};

function read(field, game) {
  const { kind, longest = LONGEST } = field.dataset;
  const text = field.value.trim();
  if (!text || field.disabled || field.hidden) return '';
  const label = labelOf(field);
  if (text.length > longest)
    throw new Error(`${label} has ${text.length} characters, and the limit is ${longest}.`);
  // A level's faults are named by line, so its first lines must stay.
  return kind ? READERS[kind](kind === 'levels' ? field.value : text, label, game) : text;
}

export function checkTexts(fields, game) {
  for (const field of fields) {
    try {
      cleanTexts.set(field, read(field, game));
      field.setCustomValidity('');
    } catch (error) {
      field.setCustomValidity(error.message);
    }
  }
}

/** Empty, if the field cannot be used. */
export const cleanTextOf = (field) => (isUsable(field) ? cleanTexts.get(field) : '');
