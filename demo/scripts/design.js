/** A design is all of the visitor's work: `fields` that differ from their defaults, and `files`. */
import { readAddress, writeAddress } from './address.js';
import { allFiles, setAllFiles } from './chosen-files.js';
import { createColourFields } from './colour-fields.js';
import { defaultOf, ruleOf, setValue, takeText, valueOf } from './fields.js';
import { createMediaFields } from './media-fields.js';
import { createPictureFields } from './picture-fields.js';
import { keep, recall } from './tab-store.js';
import { createWordFields } from './word-fields.js';

createColourFields();
createPictureFields();
createMediaFields();
createWordFields();

export const allFields = [...document.querySelectorAll('#options [name]')];
/** These stay out of the address, which servers limit and write to their logs. */
export const texts = allFields.filter((field) => field.matches('[data-text]'));
export const settings = allFields.filter((field) => !texts.includes(field));

export const valuesOf = (fields) =>
  Object.fromEntries(
    fields
      .filter((field) => valueOf(field) !== defaultOf(field))
      .map((field) => [field.name, String(valueOf(field))]),
  );

/** Gives a message for each value that it could not use. */
function fill(fields, values) {
  return fields.flatMap((field) => {
    const text = values[field.name];
    setValue(field, defaultOf(field));
    if (typeof text !== 'string') return [];
    if (texts.includes(field)) field.value = text;
    else if (!takeText(field, text)) return [`A setting was left out. ${ruleOf(field)}`];
    return [];
  });
}

export const currentDesign = () => ({ fields: valuesOf(allFields), files: allFiles() });

/** Gives a message for each part that it could not use. */
export const setDesign = ({ fields, files }) => [...fill(allFields, fields), ...setAllFiles(files)];

export function keepDesign(fragment) {
  writeAddress(settings, fragment);
  keep('fields', JSON.stringify(valuesOf(allFields)));
  keep('query', location.search);
}

function keptValues() {
  try {
    return { ...JSON.parse(recall('fields')) };
  } catch {
    return {};
  }
}

/** Fills the form from the tab, and then from the address. `replaced` is the tab's design, if a link changed it. */
export function recallDesign() {
  fill(allFields, keptValues());
  if (!location.search || recall('query') === location.search) return { faults: [] };
  const before = currentDesign();
  const hadSettings = Object.keys(valuesOf(settings)).length > 0;
  fill([...settings, ...texts.filter((field) => field.hidden)], {});
  return { faults: readAddress(settings), replaced: hadSettings ? before : undefined };
}
