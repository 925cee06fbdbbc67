/** An ESLint rule for the import table in docs/architecture.md. It also refuses import cycles. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../src');

/** The first row that matches a file lists what it may import. `~` is the file's own game. */
const TABLE = [
  ['core/', ['core/', 'flatqueue']],
  ['input/', ['core/', 'input/']],
  ['audio/', ['core/', 'audio/']],
  ['graphics/', ['core/', 'graphics/']],
  ['shell/', ['lit/html', 'type lit', 'core/', 'input/', 'audio/', 'graphics/', 'shell/']],
  ['loader/', ['loader/', 'shell/css', 'shell/styles/natural-size']],
  ['~/sim/', ['core/', '~/sim/']],
  ['~/ai/', ['core/', '~/sim/', '~/ai/']],
  ['~/view/', ['core/', 'graphics/', '~/sim/', '~/view/', 'type ~/ai/']],
  ['~/sounds', ['core/', 'audio/', '~/sim/', '~/sounds']],
  ['~/ui/', ['lit/html', 'shell/css', 'core/', '~/sim/', '~/ui/', 'shell/icons', 'type shell/']],
  ['~/game', ['core/', '~/sim/', '~/ai/']],
  ['~/element', ['shell/', '~/']],
];

const resolve = (file, specifier) =>
  path.resolve(path.dirname(file), specifier.replace(/\.js$/, '.ts'));
const inSource = (file) => path.relative(SOURCE, file).replaceAll(path.sep, '/');

function isAllowed(file, specifier, typeOnly) {
  const game = /^games\/[^/]+/.exec(inSource(file))?.[0];
  const shorten = (name) => (game ? name.replace(`${game}/`, '~/') : name);
  const row = TABLE.find(([folder]) => shorten(inSource(file)).startsWith(folder));
  if (!row) return !inSource(file).includes('/');
  const target = specifier.startsWith('.')
    ? shorten(inSource(resolve(file, specifier)))
    : specifier;
  return row[1].some(
    (allowed) => target.startsWith(allowed) || (typeOnly && `type ${target}`.startsWith(allowed)),
  );
}

/** Whether loading `file` loads `goal`. Type imports are erased, so they load nothing. */
function loads(file, goal, visited = new Set()) {
  if (file === goal) return true;
  if (visited.has(file) || !existsSync(file)) return false;
  visited.add(file);
  const imports = readFileSync(file, 'utf8').matchAll(
    /^(?:im|ex)port (?!type )[^;']*'(\.[^']+)';/gm,
  );
  return [...imports].some(([, specifier]) => loads(resolve(file, specifier), goal, visited));
}

export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = context.filename;
    function check(node) {
      const specifier = node.source?.value;
      if (!specifier) return;
      const typeOnly = (node.importKind ?? node.exportKind) === 'type';
      if (!isAllowed(file, specifier, typeOnly)) {
        context.report({ node, message: `${inSource(file)} may not import ${specifier}.` });
      } else if (!typeOnly && specifier.startsWith('.') && loads(resolve(file, specifier), file)) {
        context.report({ node, message: `Importing ${specifier} makes a cycle.` });
      }
    }
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
  },
};
