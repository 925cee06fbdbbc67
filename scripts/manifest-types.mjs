/** The elements of custom-elements.json, and their props and listeners as TypeScript. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './commands.mjs';

export const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');

export function writeToDist(file, text) {
  const target = path.join(ROOT, 'dist', file);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, `${text.trim()}\n`);
}

export const elements = JSON.parse(read('custom-elements.json'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);

export const lines = (items, toLine) => items.map(toLine).join('\n');
const member = (name, type, description) =>
  `  /** ${description} */\n  '${name}'?: ${type} | undefined;`;

export const settableFields = ({ members }) =>
  members.filter((field) => field.kind === 'field' && !field.static && !field.readonly);

/** Narrower than the setters, which take any text: in a template a misspelt keyword should fail. */
function valueType(element, { name, type }) {
  if (name === 'seed') return 'string | number';
  if (name === 'labels') return `LabelsFor<keyof typeof ${element.name}.defaultLabels> | string`;
  return type.text.startsWith('number') ? 'number | `${number}`' : `${element.name}['${name}']`;
}

/** The parent reads this attribute, so the manifest does not list it for a game. */
const RACER = member('racer', 'string', "The name of this game's lane in a race.");

/** `namesOf` gives the names that a field has in the host. */
export function propsOf(element, namesOf) {
  const members = settableFields(element).flatMap((field) =>
    [...new Set(namesOf(field))].map((name) =>
      member(name, `${valueType(element, field)} | null`, field.description),
    ),
  );
  if (element.superclass?.name === 'ArcadeElement') members.push(RACER);
  return `interface ${element.name}Props {\n${members.join('\n')}\n}`;
}

export function listenersOf(element, listenerName) {
  const members = lines(element.events ?? [], ({ name, type, description }) =>
    member(listenerName(name), `((event: ${type.text}) => void)`, description),
  );
  return `interface ${element.name}Listeners {\n${members}\n}`;
}

/** What those two need. `dist` is the way there from the file that holds them. */
export const typeImports = (dist) =>
  `import type { ArcadeEventMap } from '${dist}/shell/contract/events.js';
import type { LabelsFor } from '${dist}/shell/contract/labels.js';`;
