import { createLayer } from '../../../graphics/layer.js';
import { SIZE } from './layout.js';

const { width, height } = SIZE;

/** The part of a host's backdrop that shows through the tunnels. */
export class Backdrop {
  readonly #picture: CanvasImageSource;
  readonly #layer = Object.assign(createLayer(width, height), {
    globalCompositeOperation: 'source-atop',
  });
  readonly #mask = new ImageData(width, height);

  constructor(picture: CanvasImageSource) {
    this.#picture = picture;
  }

  get canvas(): HTMLCanvasElement {
    return this.#layer.canvas;
  }

  /** The picture is laid over a mask, since another origin's pixels cannot be read. */
  uncover(hollow: Uint8Array, top: number, bottom: number): void {
    for (let pixel = top * width; pixel < bottom * width; pixel++)
      this.#mask.data[4 * pixel + 3] = 255 * hollow[pixel];
    this.#layer.putImageData(this.#mask, 0, 0, 0, top, width, bottom - top);
    this.#layer.drawImage(this.#picture, 0, 0);
  }
}
