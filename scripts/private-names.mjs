/**
 * Finds the property names that a CDN script may shorten: members of our own classes and types
 * that nothing outside the script can see, and that no string in it could stand for.
 */
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/**
 * Files whose names are API, are stored, or cross between bundles: a pilot from one script reads
 * the state of a run from another, and both must hash it alike.
 */
const SHARED = [
  /^core\/(game|input|random|sim)\.ts$/,
  /^shell\/(arcade-element|settings-element|host-element|events|labels)\.ts$/,
  /^games\/[^/]+\/(sim\/(state|tuning|observe|pyramid|save)|ai\/thought|ui\/labels)\.ts$/,
];
/** Stored or public, though declared in other files. */
const ALSO_KEPT = ['version', 'defaultLabels', 'save', 'load'];

function collect(code, namesOf) {
  const names = [];
  function visit(node) {
    names.push(...(namesOf(node) ?? []));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest));
  return names;
}

const nameOf = ({ name }) => (name && ts.isIdentifier(name) ? [name.text] : []);
const members = (node) => (ts.isClassElement(node) || ts.isTypeElement(node) ? nameOf(node) : []);
const membersAndKeys = (node) => (ts.isObjectLiteralElement(node) ? nameOf(node) : members(node));
const words = (node) =>
  ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) ? node.text.match(/\w+/g) : [];

/** All that a browser may read or call by name, such as `handleEvent`. Terser's own list has gaps. */
const BROWSER_NAMES = collect(
  readFileSync(new URL('lib.dom.d.ts', import.meta.resolve('typescript')), 'utf8'),
  members,
);

const files = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'));
const inFiles = (list, namesOf) =>
  list.flatMap((file) => collect(readFileSync(`src/${file}`, 'utf8'), namesOf));
const sharedFiles = files.filter((file) => SHARED.some((pattern) => pattern.test(file)));
const kept = new Set([...ALSO_KEPT, ...BROWSER_NAMES, ...inFiles(sharedFiles, membersAndKeys)]);
// Shorter names save nothing, and may be palette letters.
const candidates = [...new Set(inFiles(files, members))].filter(
  (name) => name.length > 3 && !kept.has(name),
);

export function privateNames(bundle) {
  const inStrings = new Set(collect(bundle, words));
  return candidates.filter((name) => !inStrings.has(name));
}
