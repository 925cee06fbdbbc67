import '../src/arcade-editor.js';
import { elementMeta, variant } from './element-meta.js';
import { choice } from './reference.js';

export default {
  ...elementMeta('arcade-editor', {
    // With storage, one story's draft would open in the next.
    args: { game: 'digger-game', noStorage: true },
    argTypes: { game: choice(['digger-game', 'just-dig']) },
  }),
  title: 'Embedding/Level editor',
};

export const Digger = {};
export const JustDig = { ...variant({ args: { game: 'just-dig' } }), name: 'JustDig' };
export const WithFaults = variant({
  args: {
    game: 'just-dig',
    value: [
      '.....#.....',
      '.....#n....',
      '...o.......',
      '...#.......',
      ...Array(9).fill('...........'),
    ].join('\n'),
  },
});
