import type { StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import '../src/arcade-editor.js';

/** `<arcade-editor>` paints a game's `levels`, tries them, and shares them. */
export default { title: 'Embedding/Level editor' };

function editorFor(game: string, value?: string): StoryObj {
  const given = value ? ` value="\n${value}\n"` : '';
  const code = `<script src="dist/cdn/arcade-editor.js"></script>\n<arcade-editor game="${game}"${given}></arcade-editor>`;
  return {
    parameters: { controls: { disable: true }, docs: { source: { code, language: 'html' } } },
    render() {
      const editor = Object.assign(document.createElement('arcade-editor'), {
        game,
        value,
        noStorage: true,
      });
      editor.addEventListener('levelchange', (event) =>
        action('levelchange')((event as CustomEvent).detail),
      );
      return editor;
    },
  };
}

export const Digger = editorFor('digger-game');
export const JustDig = { ...editorFor('just-dig'), name: 'JustDig' };

export const WithFaults = editorFor(
  'just-dig',
  [
    '.....#.....',
    '.....#n....',
    '...o.......',
    '...#.......',
    ...Array(9).fill('...........'),
  ].join('\n'),
);
