import type { StoryObj } from '@storybook/web-components-vite';
import { withLogging } from '../element-meta.js';

/** Storybook only hides a story when its reference page opens, and a script would find its ids. */
let lastHost: HTMLElement | undefined;

/** A story that runs the very HTML that it offers for copying. */
export function recipe(script: string, html: string): StoryObj {
  const code = `<script src="dist/cdn/${script}.js"></script>\n\n${html}`;
  return {
    parameters: {
      controls: { disable: true },
      docs: { source: { code, language: 'html' }, canvas: { sourceState: 'shown' } },
    },
    render() {
      lastHost?.remove();
      const host = (lastHost = withLogging(document.createElement('div')));
      // Unlike innerHTML, a contextual fragment runs its scripts.
      host.append(document.createRange().createContextualFragment(html));
      return host;
    },
  };
}
