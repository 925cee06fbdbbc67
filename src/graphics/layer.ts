/** A canvas off the page, for a picture that is painted once and drawn many times. */
export function createLayer(width: number, height: number, alpha = true): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('This browser gave no 2D canvas.');
  context.imageSmoothingEnabled = false;
  return context;
}

/**
 * Gives a layer of the picture's size, on which to stack all that fills the picture before it is
 * enlarged once. Enlarging each part costs a slow phone most of its frame.
 */
export function reusableLayer(): (size: {
  width: number;
  height: number;
}) => CanvasRenderingContext2D {
  let layer: CanvasRenderingContext2D | undefined;
  return ({ width, height }) =>
    layer?.canvas.width === width && layer.canvas.height === height
      ? layer
      : (layer = createLayer(width, height, false));
}
