/**
 * A tag's reference table, from the manifest. Storybook's own table leaves out methods, and merges
 * rows that share a name, such as the `score` property and the `score` event.
 */
import type { ArgTypes } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';

interface Entry {
  name: string;
  kind?: string;
  description?: string;
  default?: string;
  type?: { text: string };
}
type Section = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
type Declaration = { tagName?: string } & Partial<Record<Section, Entry[]>>;

export function referenceOf(tag: string): ArgTypes {
  const declarations = manifest.modules.flatMap((module) => module.declarations as Declaration[]);
  const {
    attributes = [],
    members = [],
    events,
    slots,
    cssParts,
    cssProperties,
  } = declarations.find(({ tagName }) => tagName === tag)!;
  const table: ArgTypes = {};

  function add(
    category: string,
    entries: Entry[] = [],
    keyOf = ({ name }: Entry): string => `${category}-${name}`,
  ): void {
    for (const entry of entries) {
      table[keyOf(entry)] = {
        name: entry.kind === 'method' ? `${entry.name}()` : entry.name,
        description: entry.description,
        table: {
          category,
          type: { summary: entry.type?.text },
          defaultValue: { summary: entry.default },
        },
      };
    }
  }

  // Attributes and custom properties are keyed as the stories' args are, which gives them controls.
  add('attributes', attributes, ({ name }) =>
    name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  );
  add('custom properties', cssProperties, ({ name }) => name);
  add(
    'properties',
    members.filter(({ kind, name }) => kind === 'field' && !(name in table)),
  );
  add(
    'methods',
    members.filter(({ kind }) => kind === 'method'),
  );
  add('events', events);
  add('slots', slots);
  add('parts', cssParts);
  return table;
}
