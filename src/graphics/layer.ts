/** A canvas off the page, for a picture that is painted once and drawn many times. */
export function createLayer(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser gave no 2D canvas.');
  context.imageSmoothingEnabled = false;
  return context;
}
