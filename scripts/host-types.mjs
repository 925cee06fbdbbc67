/**
 * Writes into dist the types that teach a host about the tags: one entry for each framework, and
 * the events on `document` and `window`. All of it follows from custom-elements.json.
 */
import {
  elements,
  lines,
  listenersOf,
  propsOf,
  read,
  typeImports,
  writeToDist,
} from './manifest-types.mjs';

const bothNames = ({ name, attribute }) => [name, attribute ?? name];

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
    typeImports('.'),
    lines(elements, ({ name, tagName }) => `import type { ${name} } from './${tagName}.js';`),
    ...elements.flatMap((element) => [
      propsOf(element, bothNames),
      listenersOf(element, listenerName),
    ]),
    `interface ArcadeTags {\n${lines(elements, tagLine)}\n}`,
    augment('ArcadeTags'),
    'export {};',
  ];
  writeToDist(`${framework}.d.ts`, parts.join('\n\n'));
  writeToDist(`${framework}.js`, '// Types only.\nexport {};');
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

writeToDist(
  'page-events.d.ts',
  `import type { ArcadeEventMap } from './shell/contract/events.js';

declare global {\n${lines(['Document', 'Window'], overloadsOf)}\n}`,
);
const PAGE_EVENTS = "import './page-events.js';\n";
for (const { tagName } of elements) {
  const file = `${tagName}.d.ts`;
  writeToDist(file, PAGE_EVENTS + read(`dist/${file}`).replace(PAGE_EVENTS, ''));
}
