/** Writes into dist/react a component for each element of custom-elements.json. */
import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './commands.mjs';
import {
  elements,
  listenersOf,
  propsOf,
  settableFields,
  typeImports,
  writeToDist,
} from './manifest-types.mjs';

/** An event's name is in lower case, so its second word has to be known. */
const SECOND_WORD = /(?<=...)(start|over|end|clear|change|submit)$/;
/** The type of a setting that is JSON in its attribute, and may hold functions or elements as a property. */
const OBJECT_TYPE = /^(Labels|SkinOptions)/;

const capitalise = (word) => word[0].toUpperCase() + word.slice(1);
const listenerName = (event) => `on${capitalise(event.replace(SECOND_WORD, capitalise))}`;
const isPlain = ({ attribute, type }) => attribute && !OBJECT_TYPE.test(type.text);

function moduleOf(element) {
  const { name, tagName, events = [] } = element;
  const fields = settableFields(element);
  const wrapped = {
    name,
    tagName,
    events: Object.fromEntries(events.map((event) => [listenerName(event.name), event.name])),
    attributes: Object.fromEntries(
      fields.filter(isPlain).map((field) => [field.name, field.attribute]),
    ),
    properties: fields.filter((field) => !isPlain(field)).map((field) => field.name),
  };
  return `'use client';
import '../${tagName}.js';
import { wrap } from '../wrapper.js';

export const ${name} = wrap(${JSON.stringify(wrapped, null, 2)});`;
}

/** As in the element's own entry, its name is both a value and the element's type. */
function declarationOf(element) {
  const { name, tagName } = element;
  const inner = { ...element, name: `${name}Element` };
  return `import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { ${name} as ${inner.name} } from '../${tagName}.js';
${typeImports('..')}

${propsOf(inner, (field) => [field.name])}

${listenersOf(inner, listenerName)}

type Own = ${inner.name}Props & ${inner.name}Listeners;

export type ${name}Props = Omit<HTMLAttributes<${name}>, keyof Own> & Own;
/** The element, which a ref holds. */
export type ${name} = ${inner.name};
export declare const ${name}: ForwardRefExoticComponent<${name}Props & RefAttributes<${name}>>;
export {};`;
}

for (const element of elements) {
  writeToDist(`react/${element.tagName}.js`, moduleOf(element));
  writeToDist(`react/${element.tagName}.d.ts`, declarationOf(element));
}

// As a dependency, @lit/react would bring its peer, @types/react, into every project.
await build({
  entryPoints: [path.join(ROOT, 'src/wrapper.ts')],
  outfile: path.join(ROOT, 'dist/wrapper.js'),
  bundle: true,
  format: 'esm',
  target: 'es2022',
  external: ['react'],
  banner: { js: '/*! Includes @lit/react, Copyright 2018 Google LLC, BSD-3-Clause. */' },
  legalComments: 'none',
});
