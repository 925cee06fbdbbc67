import type { Decorator } from '@storybook/web-components-vite';

const canonical = Object.assign(document.createElement('link'), { rel: 'canonical' });

/**
 * A shared link leaves out the page's query, which is what names a story, unless the page calls it
 * canonical. The `linksOpen` parameter names another story of the same file for links to open.
 */
export const withStoryAddress: Decorator = (story, { id, componentId, args, parameters }) => {
  const target = parameters.linksOpen ? `${componentId}--${parameters.linksOpen}` : id;
  // A link opens only in the game that it was made in.
  const game = args.game ? `&args=game:${args.game}` : '';
  canonical.href = new URL(`?id=${target}&viewMode=story${game}`, location.href).href;
  document.head.append(canonical);
  return story();
};
