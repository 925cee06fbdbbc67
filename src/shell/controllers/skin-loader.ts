import { parseColor } from '../../graphics/css-color.js';
import { createLayer } from '../../graphics/layer.js';
import { DEFAULT_SKIN, type Picture } from '../../graphics/skin.js';
import type { SkinImage, SkinOptions } from '../contract/skin.js';
import { Controller } from './controller.js';

/** For a vector with no size of its own. */
const ANY_SIZE = 150;

/** Goes by the address, since another origin's file cannot be read. */
function hasFormat(image: CanvasImageSource, format: 'gif' | 'svg'): boolean {
  if (!('currentSrc' in image)) return false;
  const path = (image.currentSrc || image.src).split(/[?#,]/, 1)[0].toLowerCase();
  return path.startsWith(`data:image/${format}`) || path.endsWith(`.${format}`);
}

/** No pixel is ever read, so another origin's picture needs no CORS. */
async function load(
  given: SkinImage | { image: SkinImage; frames: number },
  page: Document,
): Promise<Picture> {
  const { image: source, frames = 1 } =
    typeof given === 'object' && 'image' in given ? given : { image: given };
  const image =
    typeof source === 'string' ? Object.assign(page.createElement('img'), { src: source }) : source;
  if ('decode' in image) await image.decode();
  const [width, height] =
    'decode' in image
      ? [image.naturalWidth || ANY_SIZE, image.naturalHeight || ANY_SIZE]
      : [image.width, image.height];
  if (!Number.isInteger(frames) || frames < 1 || frames > width) throw new RangeError();
  // Throws now, and not in a frame, for what cannot be drawn.
  createLayer(1, 1).drawImage(image, 0, 0);
  return { image, width: width / frames, height, frames, isVector: hasFormat(image, 'svg') };
}

/** Turns the `skin` setting into colours, loaded pictures and the addresses of sounds. The game's own art stands in meanwhile. */
export class SkinLoader extends Controller {
  #given: SkinOptions | null = null;
  #loading: object | undefined;

  protected connect(): void {}

  hostUpdate(): void {
    const given = this.machine.model.settings.values.skin;
    const before = this.#given;
    this.#given = given;
    // A framework may hand over an equal object on each render. One with an element in it has `{}`.
    const text =
      given !== before && JSON.stringify(given, (_, part) => (part?.nodeType ? {} : part));
    if (text && (text.includes('{}') || text !== JSON.stringify(before))) this.#change(given ?? {});
  }

  #change(options: SkinOptions): void {
    const { model } = this.machine;
    const loading = (this.#loading = {});
    const warn = (message: string): void => model.settings.warnOnce(`skin${message}.`);
    const { sprites, colours, sounds } = model.gameModule.skinRoles;
    function known<Value>(
      part: string,
      given: Record<string, Value | undefined> | undefined,
      names: readonly string[],
    ): [string, Value][] {
      const entries = Object.entries(given ?? {}).filter(([, value]) => value != null);
      const unknown = entries.map(([name]) => name).filter((name) => !names.includes(name));
      if (unknown.length > 0)
        warn(`${part} has no ${unknown.join(', ')}. Allowed: ${names.join(', ')}`);
      return entries.filter(([name]) => names.includes(name)) as [string, Value][];
    }

    known('', { ...options }, ['sprites', 'colours', 'sounds', 'music']);
    function addressOf(part: string, given: unknown): string | undefined {
      if (typeof given === 'string' || given instanceof URL)
        return String(given).trim() || undefined;
      if (given != null) warn(`${part} is no address; using the game's own`);
      return undefined;
    }
    const files = known('.sounds', options.sounds, sounds).map(([role, given]) => [
      role,
      addressOf(`.sounds.${role}`, given),
    ]);
    const chosen = known('.colours', options.colours, colours).flatMap(([role, text]) => {
      const color = parseColor(text);
      if (!color) warn(`.colours.${role} is no CSS colour; using the game's own`);
      return color ? [[role, color]] : [];
    });
    this.updatePage({
      audio: { sounds: Object.fromEntries(files), music: addressOf('.music', options.music) },
      skin:
        chosen.length > 0 ? { ...DEFAULT_SKIN, colours: Object.fromEntries(chosen) } : DEFAULT_SKIN,
    });
    for (const [role, sprite] of known('.sprites', options.sprites, sprites)) {
      load(sprite, this.host.ownerDocument).then(
        (picture) => {
          const { skin } = model.page;
          if (picture.frames === 1 && hasFormat(picture.image, 'gif'))
            warn(
              `.sprites.${role} is a GIF, of which only the first frame is drawn. To animate it, give a strip as { image, frames }`,
            );
          if (loading === this.#loading)
            this.updatePage({ skin: { ...skin, pictures: { ...skin.pictures, [role]: picture } } });
        },
        () =>
          warn(
            `.sprites.${role} did not load; using the game's own. Allowed: an address, an image, a canvas, or { image, frames }`,
          ),
      );
    }
  }
}
