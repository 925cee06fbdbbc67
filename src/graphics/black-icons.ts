/**
 * Turns a picture that is black all over, such as an icon in `currentColor`, light. Blend modes make
 * the decision, because another origin's pixels cannot be read and privacy modes scramble the rest.
 */
import { createLayer } from './layer.js';
import { memo } from './memo.js';

/** Short of white, so that a white flash still shows on it. */
const LIGHT = '#ddd8e8';
/** A colour burn with this takes every channel up to 0x40 to zero. */
const NEAR_BLACK_BURN = '#bfbfbf';
const SAMPLE = 64;

function blend(
  layer: CanvasRenderingContext2D,
  mode: GlobalCompositeOperation,
  fill: string,
): void {
  Object.assign(layer, { globalCompositeOperation: mode, fillStyle: fill });
  layer.fillRect(0, 0, layer.canvas.width, layer.canvas.height);
}

/** Each time doubles what is faint. */
function drawOnItself(
  layer: CanvasRenderingContext2D,
  mode: GlobalCompositeOperation,
  times: number,
): void {
  layer.globalCompositeOperation = mode;
  for (let i = 0; i < times; i++) layer.drawImage(layer.canvas, 0, 0);
}

/** One pixel: light if the whole picture is near black, and otherwise black. */
const lightFor = memo(({ image }: { image: CanvasImageSource }): HTMLCanvasElement => {
  const sample = createLayer(SAMPLE, SAMPLE);
  blend(sample, 'source-over', '#000');
  Object.assign(sample, { imageSmoothingEnabled: true, imageSmoothingQuality: 'high' });
  sample.drawImage(image, 0, 0, SAMPLE, SAMPLE);
  // Gathers the brightest value of each channel in the top left pixel.
  Object.assign(sample, { imageSmoothingEnabled: false, globalCompositeOperation: 'lighten' });
  for (let half = SAMPLE / 2; half >= 1; half /= 2) {
    sample.drawImage(sample.canvas, -half, 0);
    sample.drawImage(sample.canvas, 0, -half);
  }
  const pixel = createLayer(1, 1);
  pixel.drawImage(sample.canvas, 0, 0);
  // Near black becomes black, and all else white.
  blend(pixel, 'color-burn', NEAR_BLACK_BURN);
  drawOnItself(pixel, 'lighter', 8);
  blend(pixel, 'saturation', '#000');
  drawOnItself(pixel, 'lighter', 4);
  blend(pixel, 'difference', '#fff');
  blend(pixel, 'multiply', LIGHT);
  return pixel.canvas;
});

/** `layer` holds a frame of `picture`. One with any brighter colour in it stays as it is. */
export function lightenIfBlack(
  layer: CanvasRenderingContext2D,
  picture: { image: CanvasImageSource },
): void {
  const { width, height } = layer.canvas;
  // Blended while opaque, or soft edges would turn dark.
  const opaque = createLayer(width, height);
  opaque.drawImage(layer.canvas, 0, 0);
  drawOnItself(opaque, 'source-over', 6);
  opaque.globalCompositeOperation = 'screen';
  opaque.drawImage(lightFor(picture), 0, 0, width, height);
  layer.globalCompositeOperation = 'source-in';
  layer.drawImage(opaque.canvas, 0, 0);
}
