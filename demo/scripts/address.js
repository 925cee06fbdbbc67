/** Keeps a form's choices in the page's address, so that a reload or a link brings them back. */
import { defaultOf, isUsable, ruleOf, takeText, valueOf } from './fields.js';

/** Fills the fields, and gives a message for each value that it could not use. */
export function readAddress(fields) {
  const query = new URLSearchParams(location.search);
  const faults = [];
  for (const field of fields) {
    const text = query.get(field.name);
    if (text !== null && !takeText(field, text))
      faults.push(`“${text}” in the address was left out. ${ruleOf(field)}`);
  }
  return faults;
}

export function writeAddress(fields, fragment) {
  const chosen = fields.filter((field) => isUsable(field) && valueOf(field) !== defaultOf(field));
  const address = new URL(location.href);
  address.search = new URLSearchParams(chosen.map((field) => [field.name, valueOf(field)]));
  address.hash = fragment;
  // Safari throws when the address is replaced too often, as it would be for each typed letter.
  if (address.href !== location.href) history.replaceState(null, '', address);
}
