import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import { referenceOf } from './reference.js';

setCustomElementsManifest(manifest);

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    controls: { expanded: true },
    docs: { extractArgTypes: referenceOf, codePanel: true },
    options: {
      storySort: {
        order: ['Games', ['Digger', 'DinoQbert', 'Deep Miner', 'JustDig'], 'Recipes', 'Embedding'],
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
