import type { StoryObj } from '@storybook/web-components-vite';
import { FRENCH } from './french-labels.js';
import labelsSource from './french-labels.ts?source';
import { createGame } from './game-stories.js';

export default { title: 'Embedding/Language' };

const code = `<script src="dist/cdn/digger-game.js"></script>
<digger-game lang="fr"></digger-game>

<script type="module">
${labelsSource}
document.querySelector('digger-game').labels = FRENCH;
</script>`;

/** `labels` gives the words; `lang` gives the numbers their format and a screen reader its voice. */
export const DiggerInFrench: StoryObj = {
  name: 'Digger in French',
  parameters: { docs: { source: { code, language: 'html' } } },
  render: () => Object.assign(createGame('digger-game'), { lang: 'fr', labels: FRENCH }),
};
