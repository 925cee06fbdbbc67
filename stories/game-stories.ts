/** The controls, the logged events and the stories that every game has. */
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import '../src/index.js';

const EVENTS = [
  'gamestart',
  'score',
  'death',
  'stageclear',
  'gameover',
  'phasechange',
  'settingchange',
];

const ARGS = {
  seed: '',
  startStage: 1,
  ai: false,
  aiSpeed: 1,
  aiSkill: 'expert',
  overlay: false,
  touch: 'auto',
  noDemo: false,
  noAi: false,
  noToolbar: false,
};
const CONTROLS = [...Object.keys(ARGS), 'pace', 'muted', 'volume'];

/** One element for each story, so that a control changes the running game and does not replace it. */
const mounted = new WeakMap<HTMLElement, { id: string; game: HTMLElement }>();

export function createGame(tag: string): HTMLElement {
  const game = document.createElement(tag);
  for (const type of EVENTS)
    game.addEventListener(type, (event) => action(type)((event as CustomEvent).detail));
  // Storybook has single-key shortcuts of its own.
  game.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
  return game;
}

export function gameMeta(tag: string): Meta {
  return {
    component: tag,
    args: ARGS,
    argTypes: {
      seed: { control: 'text' },
      pace: { control: 'inline-radio', options: ['standard', 'relaxed'] },
      aiSkill: { control: 'inline-radio', options: ['expert', 'basic'] },
      touch: { control: 'inline-radio', options: ['auto', 'on', 'off'] },
      aiSpeed: { control: { type: 'range', min: 0.25, max: 16, step: 0.25 } },
      volume: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
    },
    parameters: { controls: { include: CONTROLS } },
    render(args, { id, canvasElement }) {
      let current = mounted.get(canvasElement);
      if (current?.id !== id) mounted.set(canvasElement, (current = { id, game: createGame(tag) }));
      return Object.assign(
        current.game,
        Object.fromEntries(CONTROLS.map((name) => [name, args[name]])),
      );
    },
  };
}

export const play: StoryObj = {};
export const aiWithOverlay: StoryObj = {
  name: 'AI with overlay',
  args: { ai: true, overlay: true },
};
