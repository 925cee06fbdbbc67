/** Makes an element's stories from the manifest: its controls, its logged events and its code. */
import type { Args, ArgTypes, Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import '../src/index.js';
import { declarationOf, defaultOf, EVENT_TYPES, optionsOf } from './manifest.js';
import { referencePage } from './reference-page.js';
import { choice, referenceOf } from './reference.js';

interface Setup {
  /** The element with whatever stands inside or beside it. The controls add its attributes. */
  html?(args: Args): string;
  /** Shown above the element, and as a comment in its code. */
  note?(args: Args): string | undefined;
  /** Options that the element gets in another form than their controls give. */
  adapt?(args: Args): Args;
  args?: Args;
  /** Changes to the manifest's rows, and the controls of the story's own args. */
  argTypes?: ArgTypes;
  parameters?: Meta['parameters'];
}

const NOTE_STYLE =
  'margin: 0 0 12px; padding: 8px 12px; border-radius: 8px; background: #fff3d6; color: #221a10; font: 14px/1.4 system-ui';

/** For a story whose `game` arg is a tag. */
export const GAME_CHOICE = {
  ...choice(['digger-game', 'qbert-game', 'deep-miner', 'just-dig']),
  description: 'The game in this story.',
};

/** A reference page shows the first story that is no variant. */
export const variant = (story: StoryObj): StoryObj => ({ ...story, tags: ['!autodocs'] });

/** Sends the events of an element, or of the elements inside it, to the Actions panel. */
export function withLogging(host: HTMLElement): HTMLElement {
  for (const type of EVENT_TYPES)
    host.addEventListener(type, (event) => action(type)((event as CustomEvent).detail));
  // Storybook has single-key shortcuts of its own.
  host.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
  return host;
}

function textOf(value: unknown): string {
  return typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');
}

const isSame = (one: unknown, other: unknown): boolean => textOf(one) === textOf(other);

/** Its elements stay inert until they are put into the page. */
function parse(html: string): HTMLTemplateElement {
  return Object.assign(document.createElement('template'), { innerHTML: html });
}

function applyTheme(element: HTMLElement, args: Args): void {
  for (const { name } of declarationOf(element.localName).cssProperties ?? [])
    element.style.setProperty(name, args[name] ?? '');
}

/** JSON is easier to read between single quotes. */
const requote = (html: string): string =>
  html.replace(
    /="(\{&quot;[^"]*)"/g,
    (_, json: string) => `='${json.replaceAll("'", '&#39;').replaceAll('&quot;', '"')}'`,
  );

/** The HTML that gives what the controls ask for. */
function sourceOf(tag: string, html: string, note: string | undefined, args: Args): string {
  const page = parse(html);
  const element = page.content.querySelector<HTMLElement>(tag)!;
  const statements: string[] = [];
  for (const option of optionsOf(tag)) {
    const { name, attribute } = option;
    const value: unknown = args[name];
    if (value == null || isSame(value, defaultOf(option))) continue;
    if (attribute) element.setAttribute(attribute, value === true ? '' : textOf(value));
    else {
      const code =
        typeof value === 'function'
          ? `your${name[0].toUpperCase()}${name.slice(1)}`
          : JSON.stringify(value);
      statements.push(`  document.querySelector('${tag}').${name} = ${code};`);
    }
  }
  applyTheme(element, args);
  const tags = new Set([...page.content.querySelectorAll('*')].map(({ localName }) => localName));
  return [
    ...[...tags].map((each) => `<script src="dist/cdn/${each}.js"></script>`),
    ...(note ? [`<!-- ${note} -->`] : []),
    requote(page.innerHTML.replaceAll('=""', '')),
    ...(statements.length > 0 ? ['<script>', ...statements, '</script>'] : []),
  ].join('\n');
}

function createHost(html: string, note: string | undefined): HTMLElement {
  const host = withLogging(document.createElement('div'));
  if (note) {
    const paragraph = host.appendChild(document.createElement('p'));
    paragraph.textContent = note;
    paragraph.style.cssText = NOTE_STYLE;
  }
  host.append(document.importNode(parse(html).content, true));
  return host;
}

export function elementMeta(tag: string, setup: Setup = {}): Meta {
  const { html = () => `<${tag}></${tag}>`, note, adapt } = setup;
  const options = optionsOf(tag);
  const defaults = Object.fromEntries(options.map((option) => [option.name, defaultOf(option)]));
  const reference = referenceOf(tag);
  const argTypes: ArgTypes = {};
  for (const [name, row] of Object.entries(setup.argTypes ?? {}))
    if (!(name in reference)) argTypes[name] = { ...row, table: { category: 'this story' } };
  for (const [name, row] of Object.entries(reference))
    argTypes[name] = { ...row, ...setup.argTypes?.[name] };
  // The table follows the order of the args.
  const controlled = Object.keys(argTypes).filter((name) => argTypes[name].control);
  /** Kept, so that a control changes the running element and does not replace it. */
  let shown: { key: string; host: HTMLElement; values: Args } | undefined;

  return {
    args: {
      ...Object.fromEntries(controlled.map((name) => [name, defaults[name]])),
      ...setup.args,
    },
    argTypes,
    parameters: {
      ...setup.parameters,
      tag,
      docs: {
        page: referencePage,
        description: { component: `\`<${tag}>\`: ${declarationOf(tag).description}` },
        source: {
          language: 'html',
          transform: (_: string, { args }: { args: Args }) =>
            sourceOf(tag, html(args), note?.(args), args),
        },
      },
    },
    render(args, { id, canvasElement }) {
      const key = [id, html(args), note?.(args)].join();
      if (shown?.key !== key || !canvasElement.contains(shown.host)) {
        // Storybook only hides a story when its reference page opens, and its ids would be found first.
        shown?.host.remove();
        shown = { key, host: createHost(html(args), note?.(args)), values: defaults };
      }
      const element = shown.host.querySelector<HTMLElement>(tag)!;
      const values = { ...defaults, ...args, ...adapt?.(args) };
      // Setting the others again would undo what the visitor has chosen in the element.
      for (const { name } of options)
        if (!isSame(values[name], shown.values[name])) Reflect.set(element, name, values[name]);
      applyTheme(element, args);
      shown.values = values;
      return shown.host;
    },
  };
}
