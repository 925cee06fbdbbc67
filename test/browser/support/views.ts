import { createLayer } from '../../../src/graphics/layer.js';

/** Makes the function that draws one still frame of a game's view, and gives its context. */
export function painter(createView, { width, height }) {
  return (state, scene = {}, view = createView()) => {
    const context = createLayer(width, height);
    const still = { blend: 1, elapsed: 0, time: 0, thought: null, calm: false };
    view.draw(context, { state, previous: state, ...still, ...scene });
    return context;
  };
}

/** Whether two canvases, or the canvases of two contexts, show the same picture. */
export const same = (one, other) =>
  (one.canvas ?? one).toDataURL() === (other.canvas ?? other).toDataURL();
