/** Turns a file from the visitor's disk into a data: address that is small enough for a snippet. */
import { checkSize, dataAddressOf } from './disk-file.js';

const LIMIT = 100_000;
const LIMIT_BEFORE_SCALING = 25_000_000;

const SVG = 'image/svg+xml';
/** What every browser shows. Any other bitmap is drawn afresh. */
const COMMON_BITMAPS = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];
const SHRINK_STEP = 0.75;

const fits = ({ size }) => size <= LIMIT;

/** In an `img`, an SVG runs no script and fetches nothing. */
async function decode(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error(
      file.type.startsWith('image/')
        ? 'is damaged, or in a format that this browser cannot show.'
        : 'is not a picture. Choose a PNG, JPEG, GIF, WebP or SVG.',
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function redraw(image, scale) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Both keep transparency. PNG is exact, and WebP is smaller for a photograph.
  for (const type of ['image/png', 'image/webp']) {
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.85));
    if (fits(blob)) return blob;
  }
  return redraw(image, scale * SHRINK_STEP);
}

/** An error's message finishes a sentence that starts with the file's name. */
export async function readPicture(file, longestSide) {
  if (file.type === SVG) checkSize(file, LIMIT, 'Simplify it, or save it as a PNG.');
  checkSize(file, LIMIT_BEFORE_SCALING, 'Choose a smaller picture.');
  const image = await decode(file);
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  const isReady =
    file.type === SVG || (COMMON_BITMAPS.includes(file.type) && fits(file) && scale === 1);
  return dataAddressOf(isReady ? file : await redraw(image, scale));
}
