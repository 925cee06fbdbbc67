/** An element's reference page. Storybook's own would show the story twice, with the same ids. */
import { createElement, Fragment, lazy, type ReactElement } from 'react';

// Loaded late, since a story alone does not need the blocks.
const Page = lazy(async () => {
  const { Title, Description, Primary, Controls } = await import('@storybook/addon-docs/blocks');
  const blocks = [Title, Description, Primary, Controls].map((block) => createElement(block));
  return { default: () => createElement(Fragment, null, ...blocks) };
});

export const referencePage = (): ReactElement => createElement(Page);
