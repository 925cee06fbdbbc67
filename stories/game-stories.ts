/** The controls, the logged events and the stories that every game has. */
import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import '../src/index.js';
import { EVENT_TYPES } from '../src/shell/contract/events.js';
import type { SettingName } from '../src/shell/contract/settings.js';
import { attributeFor } from '../src/shell/settings/table.js';
import { SAMPLE_SKIN } from './sample-skin.js';

const ARGS = {
  seed: '',
  startStage: 1,
  startLives: 3,
  ai: false,
  aiSpeed: 1,
  aiSkill: 'expert',
  overlay: false,
  touch: 'auto',
  noDemo: false,
  noAi: false,
  noToolbar: false,
  noPointer: false,
  noMedals: false,
  storageKey: '',
  noStorage: false,
  exclusiveKeys: false,
  replay: '',
  ghost: '',
  share: false,
  openLinks: false,
};
const SETTINGS = [...Object.keys(ARGS), 'players', 'timeLimit', 'pace', 'muted', 'volume', 'skin'];
const THEME = {
  '--arcade-accent': '#8a3b00',
  '--arcade-background': '#fff3d6',
  '--arcade-text': '#221a10',
  '--arcade-font': 'Georgia, serif',
  '--arcade-radius': '28px',
};

/** One element for each story, so that a control changes the running game and does not replace it. */
const mounted = new WeakMap<HTMLElement, { id: string; game: HTMLElement; args: Args }>();

/** Sends the events of a game, or of the games inside an element, to the Actions panel. */
export function withLogging(game: HTMLElement): HTMLElement {
  for (const type of EVENT_TYPES)
    game.addEventListener(type, (event) => action(type)((event as CustomEvent).detail));
  // Storybook has single-key shortcuts of its own.
  game.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
  return game;
}

export function createGame(tag: string): HTMLElement {
  return withLogging(document.createElement(tag));
}

function attributeTextOf(value: unknown): string {
  if (value === true) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** JSON is easier to read between single quotes. */
const requoteSkin = (html: string): string =>
  html.replace(
    / skin="([^"]*)"/,
    (_, json: string) => ` skin='${json.replaceAll("'", '&#39;').replaceAll('&quot;', '"')}'`,
  );

/** The HTML that gives what the controls ask for. */
function sourceOf(tag: string, args: Args): string {
  const sample = document.createElement('template').content.ownerDocument.createElement(tag);
  for (const name of SETTINGS) {
    if (args[name] == null || args[name] === (ARGS as Args)[name]) continue;
    sample.setAttribute(attributeFor(name as SettingName), attributeTextOf(args[name]));
  }
  applyTheme(sample, args);
  return `<script src="dist/cdn/${tag}.js"></script>\n${requoteSkin(sample.outerHTML.replaceAll('=""', ''))}`;
}

function applyTheme(game: HTMLElement, args: Args): void {
  for (const name of Object.keys(THEME)) game.style.setProperty(name, args[name] ?? '');
}

/** A link leaves out the page's query, which is what names a story, so it is sent to the Share story. */
function shareAddressFor(storyId: string): string {
  return new URL(`?id=${storyId.replace(/--.*/, '--share')}&viewMode=story`, location.href).href;
}

export function gameMeta(tag: string): Meta {
  return {
    component: tag,
    args: ARGS,
    argTypes: {
      seed: { control: 'text' },
      pace: { control: 'inline-radio', options: ['standard', 'relaxed'] },
      aiSkill: {
        name: 'ai-skill',
        control: 'inline-radio',
        options: ['expert', 'basic', 'rookie'],
      },
      ...(tag === 'digger-game' && {
        players: { control: 'inline-radio', options: ['1', '2', '1-2'] },
      }),
      touch: { control: 'inline-radio', options: ['auto', 'on', 'off'] },
      aiSpeed: { name: 'ai-speed', control: { type: 'range', min: 0.25, max: 16, step: 0.25 } },
      volume: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
      muted: { control: 'boolean' },
      startStage: { name: 'start-stage', control: { type: 'number', min: 1, max: 99 } },
      startLives: { name: 'start-lives', control: { type: 'number', min: 1, max: 9 } },
      timeLimit: { name: 'time-limit', control: { type: 'number', min: 10, max: 3600 } },
      exclusiveKeys: { name: 'exclusive-keys', control: 'boolean' },
      replay: { control: 'text' },
      ghost: { control: 'text' },
      share: { control: 'boolean' },
      openLinks: { name: 'open-links', control: 'boolean' },
      skin: { control: 'object' },
      '--arcade-accent': { control: 'color' },
      '--arcade-background': { control: 'color' },
      '--arcade-text': { control: 'color' },
      '--arcade-font': { control: 'text' },
      '--arcade-radius': { control: 'text' },
    },
    parameters: {
      docs: {
        source: {
          language: 'html',
          transform: (_: string, { args }: { args: Args }) => sourceOf(tag, args),
        },
      },
    },
    render(args, { id, canvasElement }) {
      let current = mounted.get(canvasElement);
      if (current?.id !== id) current = { id, game: createGame(tag), args: {} };
      const { game, args: before } = current;
      mounted.set(canvasElement, { id, game, args: { ...args } });
      applyTheme(game, args);
      const values: Args = {
        ...args,
        share: args.share === true ? shareAddressFor(id) : args.share,
      };
      // Setting the others again would undo what the player has chosen in the game.
      const changed = SETTINGS.filter((name) => args[name] !== before[name]);
      return Object.assign(game, Object.fromEntries(changed.map((name) => [name, values[name]])));
    },
  };
}

/** A reference page shows one game, so the other stories stay off it. */
export const variant = (story: StoryObj): StoryObj => ({ ...story, tags: ['!autodocs'] });

export const play: StoryObj = {};
export const aiWithOverlay = variant({ args: { ai: true, overlay: true } });
export const relaxed = variant({ args: { pace: 'relaxed' } });
export const timedRound = variant({ args: { timeLimit: 60, startLives: 1 } });
export const lateStage = (startStage: number): StoryObj => variant({ args: { startStage } });
export const phone = variant({ args: { touch: 'on' }, globals: { viewport: { value: 'phone' } } });
export const themed = variant({ args: THEME });
export const skinned = variant({ args: { skin: SAMPLE_SKIN } });
