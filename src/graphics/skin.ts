/** A host's own look: colours by role, and pictures that are fitted, turned and tinted in place of sprites. */
import { lightenIfBlack } from './black-icons.js';
import { light, shade, type Color } from './color.js';
import { createLayer } from './layer.js';
import { memo } from './memo.js';
import { frameAt } from './animation.js';
import type { Cutout } from './sprite.js';

/** A loaded picture, or a strip of them. The measures are one frame's. */
export interface Picture {
  image: CanvasImageSource;
  width: number;
  height: number;
  frames: number;
  isVector?: boolean;
}

export type Colours = Readonly<Partial<Record<string, Color>>>;

export interface Skin {
  /** A game's palette is made once for each of these objects. */
  readonly colours: Colours;
  readonly pictures: Readonly<Partial<Record<string, Picture>>>;
  /** What is drawn will be saved, so no picture may be used that cannot be read. */
  readonly isForExport?: boolean;
}

export const DEFAULT_SKIN: Skin = { colours: {}, pictures: {} };

/** Sprites are finer than art pixels. */
export function hasPictures({ pictures }: Skin): boolean {
  return Object.keys(pictures).some((role) => role !== 'backdrop');
}

/** What a cutout needs of a scene. */
export interface SkinContext {
  skin: Skin;
  /** The picture's pixels for each art pixel. */
  scale: number;
  time: number;
}

/** Each is baked once, so keep to a few values. */
export interface CutoutPose {
  /** Pictures face right. */
  isFlipped?: boolean;
  /** In steps of about 7 degrees, clockwise before any flip. */
  lean?: number;
  /** `#rrggbbaa`, washed over it. */
  tint?: string | false;
}

const FRAMES_A_SECOND = 8;
/** A picture no larger than this is pixel art. A vector stays smooth, since it has no pixels. */
const PIXEL_ART = 64;

const bakeCutout = memo(
  (
    picture: Picture,
    size: number,
    scale: number,
    frame: number,
    isFlipped: boolean,
    lean: number,
    tint: string,
  ): Cutout => {
    const { image, width, height, frames, isVector } = picture;
    const room = size + 2 * Math.ceil(size / 5);
    const layer = createLayer(room * scale, room * scale);
    const longest = Math.max(width, height);
    const fit = (size * scale) / longest;
    const isSmooth = isVector || longest > PIXEL_ART || fit < 1;
    // Whole pixels keep pixel art even, unless that would make it much too small.
    const zoom = isSmooth || Math.floor(fit) < 0.8 * fit ? fit : Math.floor(fit);
    const [wide, high] = [Math.ceil(width * zoom), Math.ceil(height * zoom)];

    const upright = createLayer(wide, high);
    Object.assign(upright, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: 'high' });
    upright.drawImage(image, -frame * wide, 0, frames * wide, high);
    lightenIfBlack(upright, picture);
    if (tint) {
      Object.assign(upright, { globalCompositeOperation: 'source-atop', fillStyle: tint });
      upright.fillRect(0, 0, wide, high);
    }
    // The shadow sets it off from any ground.
    if (isSmooth)
      Object.assign(layer, {
        imageSmoothingEnabled: true,
        shadowColor: '#000a',
        shadowBlur: 2 * scale,
      });
    const middle = (room * scale) >> 1;
    layer.setTransform(isFlipped ? -1 : 1, 0, 0, 1, middle, middle);
    layer.rotate(lean / 8);
    layer.drawImage(upright.canvas, -wide >> 1, -high >> 1);
    return { image: layer.canvas, width: room, height: room, margin: (room - size) / 2 };
  },
);

/** The host's picture for a role, fitted to a square of `size` art pixels, if there is one. */
export function cutout(
  { skin, scale, time }: SkinContext,
  role: string,
  size: number,
  { isFlipped = false, lean = 0, tint }: CutoutPose = {},
): Cutout | undefined {
  const picture = skin.pictures[role];
  const frame = picture && frameAt(time, FRAMES_A_SECOND, picture.frames);
  return picture && bakeCutout(picture, size, scale, frame!, isFlipped, lean, tint || '');
}

const bakeBackdrop = memo(
  ({ image, width, height, frames }: Picture, wide: number, high: number) => {
    const layer = createLayer(wide, high, false);
    const zoom = Math.max(wide / width, high / height);
    const isSmooth = zoom < 1 || Math.max(width, height) > PIXEL_ART;
    Object.assign(layer, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: 'high' });
    const [left, top] = [(wide - zoom * width) / 2, (high - zoom * height) / 2];
    layer.drawImage(image, left, top, frames * zoom * width, zoom * height);
    return layer.canvas;
  },
);

/** The host's backdrop, if there is one, cropped to cover so many art pixels. */
export function backdropOf(
  { pictures }: Skin,
  width: number,
  height: number,
): HTMLCanvasElement | undefined {
  return pictures.backdrop && bakeBackdrop(pictures.backdrop, width, height);
}

/** A waddle, from the frame of a walk. */
export function walkPose(frame: number): number {
  return [0, 1, 0, -1][frame % 4];
}

/** Layers of ground that follow from one colour. */
export function strataOf(ground: Color): Color[] {
  return [ground, light(ground, 0.09), shade(ground, 0.1), light(ground, 0.04)];
}

/** A sky overhead and at the horizon. */
export function skyOf(sky: Color): [Color, Color] {
  return [shade(sky, 0.1), light(sky, 0.5)];
}
