/** What `custom-elements.json` says of an element. */
import manifest from '../custom-elements.json';

export interface Entry {
  name: string;
  kind?: string;
  description?: string;
  default?: string;
  type?: { text: string };
  readonly?: boolean;
  attribute?: string;
}
type Section = 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
type Declaration = { tagName?: string; description?: string } & Partial<Record<Section, Entry[]>>;

const DECLARATIONS = manifest.modules.flatMap((module) => module.declarations as Declaration[]);

/** Of every element. */
export const EVENT_TYPES = new Set(
  DECLARATIONS.flatMap(({ events = [] }) => events.map(({ name }) => name)),
);

export function declarationOf(tag: string): Declaration {
  const declaration = DECLARATIONS.find(({ tagName }) => tagName === tag);
  if (!declaration) throw new Error(`<${tag}> is not in the manifest. Run npm run manifest.`);
  return declaration;
}

/** The properties that a page can set. Most have an attribute. */
export function optionsOf(tag: string): Entry[] {
  const { members = [] } = declarationOf(tag);
  return members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
}

/** The first of the types that an option takes, which decides its control. */
export const mainTypeOf = ({ type }: Entry): string => type!.text.split(' | ')[0];

/** The value of an option that the page leaves alone. Where none is declared, a switch is off and a text empty. */
export function defaultOf(option: Entry): unknown {
  const declared: unknown = JSON.parse(option.default?.replaceAll("'", '"') ?? 'null');
  return declared ?? { boolean: false, string: '' }[mainTypeOf(option)];
}
