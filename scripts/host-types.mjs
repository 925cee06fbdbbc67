/**
 * Writes into dist the types that teach a host about the tags: one entry for each framework, and
 * the events on `document` and `window`. All of it follows from custom-elements.json.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './commands.mjs';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const write = (file, text) => writeFileSync(path.join(ROOT, 'dist', file), `${text.trim()}\n`);

const elements = JSON.parse(read('custom-elements.json'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);

const lines = (items, toLine) => items.map(toLine).join('\n');
const member = (name, type, description) =>
  `  /** ${description} */\n  '${name}'?: ${type} | undefined;`;

/** Narrower than the setters, which take any text: in a template a misspelt keyword should fail. */
function valueType(element, { name, type }) {
  if (name === 'seed') return 'string | number';
  if (name === 'labels') return `LabelsFor<keyof typeof ${element.name}.defaultLabels> | string`;
  return type.text.startsWith('number') ? 'number | `${number}`' : `${element.name}['${name}']`;
}

function propsOf(element) {
  const fields = element.members.filter(
    (field) => field.kind === 'field' && !field.static && !field.readonly,
  );
  const members = lines(fields, (field) =>
    lines([...new Set([field.name, field.attribute ?? field.name])], (name) =>
      member(name, `${valueType(element, field)} | null`, field.description),
    ),
  );
  return `interface ${element.name}Props {\n${members}\n}`;
}

function listenersOf(element, listenerName) {
  const members = lines(element.events, ({ name, type, description }) =>
    member(listenerName(name), `((event: ${type.text}) => void)`, description),
  );
  return `interface ${element.name}Listeners {\n${members}\n}`;
}

const FRAMEWORKS = {
  react: {
    imports: "import type { DetailedHTMLProps, HTMLAttributes } from 'react';",
    listenerName: (event) => `on${event}`,
    tagType: (element, own) => `DetailedHTMLProps<HTMLAttributes<${element}>, ${element}> & ${own}`,
    augment: (tags) =>
      `declare module 'react' {\n  namespace JSX {\n    interface IntrinsicElements extends ${tags} {}\n  }\n}`,
  },
  vue: {
    imports: "import type { HTMLAttributes, PublicProps } from 'vue';",
    listenerName: (event) => `on${event[0].toUpperCase()}${event.slice(1)}`,
    tagType: (element, own) =>
      `new () => ${element} & { $props: HTMLAttributes & PublicProps & ${own} }`,
    augment: (tags) => `declare module 'vue' {\n  interface GlobalComponents extends ${tags} {}\n}`,
  },
  svelte: {
    imports: "import type { HTMLAttributes } from 'svelte/elements';",
    listenerName: (event) => `on${event}`,
    tagType: (element, own) => `HTMLAttributes<${element}> & ${own}`,
    augment: (tags) =>
      `declare module 'svelte/elements' {\n  interface SvelteHTMLElements extends ${tags} {}\n}`,
  },
};

for (const [framework, { imports, listenerName, tagType, augment }] of Object.entries(FRAMEWORKS)) {
  const tagLine = ({ name, tagName }) =>
    `  '${tagName}': ${tagType(name, `${name}Props & ${name}Listeners`)};`;
  const parts = [
    imports,
    "import type { ArcadeEventMap } from './index.js';",
    "import type { LabelsFor } from './shell/contract/labels.js';",
    lines(elements, ({ name, tagName }) => `import type { ${name} } from './${tagName}.js';`),
    ...elements.flatMap((element) => [propsOf(element), listenersOf(element, listenerName)]),
    `interface ArcadeTags {\n${lines(elements, tagLine)}\n}`,
    augment('ArcadeTags'),
    'export {};',
  ];
  write(`${framework}.d.ts`, parts.join('\n\n'));
  write(`${framework}.js`, '// Types only.\nexport {};');
}

/**
 * Overloads, not new members of the global event maps: those would clash with a host that has
 * declared a `score` event of its own. Here the host's declaration wins.
 */
function overloadsOf(target) {
  const overload = ([method, options]) => `
    ${method}<Type extends Exclude<keyof ArcadeEventMap, keyof ${target}EventMap>>(
      type: Type,
      listener: (this: ${target}, event: ArcadeEventMap[Type]) => unknown,
      options?: boolean | ${options},
    ): void;`;
  const methods = [
    ['addEventListener', 'AddEventListenerOptions'],
    ['removeEventListener', 'EventListenerOptions'],
  ];
  return `  interface ${target} {${methods.map(overload).join('')}\n  }`;
}

write(
  'page-events.d.ts',
  `import type { ArcadeEventMap } from './shell/contract/events.js';

declare global {\n${lines(['Document', 'Window'], overloadsOf)}\n}`,
);
const PAGE_EVENTS = "import './page-events.js';\n";
for (const { tagName } of elements) {
  const file = `${tagName}.d.ts`;
  write(file, PAGE_EVENTS + read(`dist/${file}`).replace(PAGE_EVENTS, ''));
}
