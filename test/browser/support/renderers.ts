import { createLayer } from '../../../src/graphics/layer.js';
import { DEFAULT_SKIN } from '../../../src/graphics/skin.js';

/** Makes the function that draws one still frame of a game's renderer, and gives its context. */
export function painter(createRenderer, { width, height }) {
  return (state, scene = {}, renderer = createRenderer(scene.skin)) => {
    const context = createLayer(width, height);
    const still = {
      blend: 1,
      elapsed: 0,
      time: 0,
      thought: null,
      reducedMotion: false,
      skin: DEFAULT_SKIN,
      scale: 1,
    };
    renderer.draw(context, { state, previous: state, ...still, ...scene });
    return context;
  };
}

/** Whether two canvases, or the canvases of two contexts, show the same picture. */
export function same(one, other) {
  const [ones, others] = [one, other].map((each) => pixelsOf(each.getContext?.('2d') ?? each));
  return ones.length === others.length && ones.every((pixel, index) => pixel === others[index]);
}

/** Each pixel as one number, with its alpha in the top byte. */
export function pixelsOf(context) {
  const { width, height } = context.canvas;
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

/** The places at which two contexts' pictures differ, by at least `least` in some channel. */
export function changesBetween(one, other, least = 1) {
  const { width } = one.canvas;
  const others = pixelsOf(other);
  const changes = [];
  pixelsOf(one).forEach((pixel, index) => {
    if (pixel === others[index]) return;
    const gapAt = (bit) => Math.abs(((pixel >>> bit) & 255) - ((others[index] >>> bit) & 255));
    if (Math.max(gapAt(0), gapAt(8), gapAt(16), gapAt(24)) >= least)
      changes.push({ x: index % width, y: Math.floor(index / width) });
  });
  return changes;
}
