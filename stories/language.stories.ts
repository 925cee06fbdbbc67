import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import '../src/locales/de.js';
import '../src/locales/es.js';
import '../src/locales/fr.js';
import '../src/locales/ja.js';
import '../src/locales/pt.js';
import '../src/locales/zh.js';
import '../src/locales/zh-Hant.js';
import { createGame } from './game-stories.js';

const LANGUAGES = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
  pt: 'Português',
  zh: '简体中文',
  'zh-Hant': '繁體中文',
};

const sourceOf = ({ lang, game }: Args): string =>
  [
    `<script src="dist/cdn/${game}.js"></script>`,
    '<script src="dist/cdn/arcade-leaderboard.js"></script>',
    ...(lang === 'en' ? [] : [`<script src="dist/cdn/locales/${lang}.js"></script>`]),
    `<div lang="${lang}">`,
    `  <${game} id="translated"></${game}>`,
    '  <arcade-leaderboard for="translated"></arcade-leaderboard>',
    '</div>',
  ].join('\n');

export default {
  title: 'Embedding/Language',
  args: { lang: 'fr', game: 'digger-game' },
  argTypes: {
    lang: { control: { type: 'inline-radio', labels: LANGUAGES }, options: Object.keys(LANGUAGES) },
    game: {
      control: 'inline-radio',
      options: ['digger-game', 'qbert-game', 'deep-miner', 'just-dig'],
    },
  },
  parameters: {
    docs: {
      source: {
        language: 'html',
        transform: (_: string, { args }: { args: Args }) => sourceOf(args),
      },
    },
  },
} satisfies Meta;

function createPage(tag: string): HTMLElement {
  const page = document.createElement('div');
  const board = document.createElement('arcade-leaderboard');
  board.setAttribute('for', 'translated');
  page.append(Object.assign(createGame(tag), { id: 'translated' }), board);
  return page;
}

/** Every element speaks the nearest `lang` whose locale is loaded. It can change during a run. */
export const Locales: StoryObj = {
  render({ lang, game }, { canvasElement }) {
    const page = canvasElement.querySelector(`${game}#translated`)?.parentElement;
    return Object.assign(page ?? createPage(game), { lang });
  },
};
