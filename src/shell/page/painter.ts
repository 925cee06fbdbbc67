/** Draws a game away from the page, for a picture or a video. */
import { createLayer, isReadable } from '../../graphics/layer.js';
import type { Painter, Theme } from '../contract/seam.js';
import type { ReadonlyModel } from '../play/model.js';

/** A host's picture that may not be read gives way to the game's own art. */
export function painterOf({ gameModule, page, look }: ReadonlyModel, scale: number): Painter {
  const { width, height } = gameModule.size;
  const pictures = Object.entries(page.skin.pictures).filter(([, each]) => isReadable(each!.image));
  const skin = { ...page.skin, pictures: Object.fromEntries(pictures), isForExport: true };
  const renderer = gameModule.createRenderer(skin);
  const context = createLayer(width * scale, height * scale, false);
  const { reducedMotion } = page;
  let time = 0;
  context.scale(scale, scale);
  return {
    react: (event, state) => renderer.react(event, state),
    draw({ state, previous }, elapsed) {
      time += elapsed;
      const moment = { state, previous, blend: 1, elapsed, time, thought: null };
      renderer.draw(context, { ...moment, skin, look, scale, reducedMotion });
      return context.canvas;
    },
  };
}

/** The defaults are those of the styles, which a game that is in no page does not have. */
export function themeOf(host: Element, { gameModule }: ReadonlyModel): Theme {
  const style = getComputedStyle(host);
  const given = (name: string): string => style.getPropertyValue(`--arcade-${name}`);
  return {
    accent: given('accent') || gameModule.ui.accent,
    background: given('background') || '#15111f',
    text: given('text') || '#f8f3e9',
    font: given('font') || `ui-rounded, 'Nunito', 'Trebuchet MS', system-ui, sans-serif`,
  };
}
