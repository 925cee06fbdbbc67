import type { Preview } from '@storybook/web-components-vite';
import { withStoryAddress } from './story-address.js';

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withStoryAddress],
  parameters: {
    controls: { expanded: true },
    docs: { codePanel: true },
    options: {
      storySort: {
        order: [
          'Games',
          ['Digger', 'DinoQbert', 'Deep Miner', 'JustDig'],
          'Together',
          'Recipes',
          'Embedding',
        ],
      },
    },
    viewport: {
      options: {
        phone: { name: 'Phone', type: 'mobile', styles: { width: '360px', height: '700px' } },
      },
    },
  },
};

export default preview;
