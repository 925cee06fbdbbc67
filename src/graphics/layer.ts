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

/** A canvas on which another origin's picture has been drawn can no longer be saved. */
export function isReadable(image: CanvasImageSource): boolean {
  try {
    const layer = createLayer(1, 1);
    layer.drawImage(image, 0, 0);
    return Boolean(layer.getImageData(0, 0, 1, 1));
  } catch {
    return false;
  }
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
