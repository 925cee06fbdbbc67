import type { StoryObj } from '@storybook/web-components-vite';
import { FRENCH } from './french-labels.js';
import { createGame } from './game-stories.js';

export default { title: 'Embedding/Language' };

/** `labels` gives the words; `lang` gives the numbers their format and a screen reader its voice. */
export const DiggerInFrench: StoryObj = {
  name: 'Digger in French',
  render: () => Object.assign(createGame('digger-game'), { lang: 'fr', labels: FRENCH }),
};
