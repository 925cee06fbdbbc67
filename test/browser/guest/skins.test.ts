import { expect } from '@open-wc/testing';
import { channels } from '../../../src/graphics/color.js';
import { parseColor } from '../../../src/graphics/css-color.js';
import { createLayer } from '../../../src/graphics/layer.js';
import { cutout, DEFAULT_SKIN } from '../../../src/graphics/skin.js';
import '../../../src/index.js';
import { GAMES, ONE_GAME } from '../support/games.js';
import {
  button,
  calls,
  find,
  frames,
  mount,
  picture,
  replace,
  served,
  until,
} from '../support/page.js';
import { pixelsOf } from '../support/renderers.js';

const SMALL = 'no-demo seed="a" style="height: 290px"';

function swatch(...colours) {
  const layer = createLayer(100 * colours.length, 100);
  colours.forEach((fillStyle, at) =>
    Object.assign(layer, { fillStyle }).fillRect(100 * at, 0, 100, 100),
  );
  return layer.canvas;
}

const svg = (shapes) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">${shapes}</svg>`)}`;
const ICON = '<circle cx="12" cy="12" r="9" fill="none" stroke="currentColor" stroke-width="3"/>';

const MAGENTA = 0xffff00ff;
const magentaIn = (canvas) =>
  pixelsOf(canvas.getContext('2d')).filter((pixel) => pixel === MAGENTA).length;
const shownBy = (game) => magentaIn(find(game, '[part=canvas]'));

for (const { tag, headless } of GAMES) {
  describe(`a skin on <${tag}>`, () => {
    it('changes the picture for each colour, but not another game, and comes off again', async () => {
      const [game, other] = [await mount(tag, SMALL), await mount(tag, SMALL)];
      const plain = picture(game);
      const pictures = new Set([plain]);
      const { colours } = game.constructor.skinRoles;
      expect(colours).to.include.members(['sky', 'ground']);
      // A sparkle shows only in play.
      const still = colours.filter((role) => role !== 'sparkle');
      for (const role of still) {
        game.skin = JSON.stringify({ colours: { [role]: ' RebeccaPurple ' } });
        await frames();
        pictures.add(picture(game));
      }
      expect(pictures.size).to.equal(1 + still.length);
      other.muted = true;
      game.skin = null;
      await frames();
      expect([picture(game) === plain, picture(other) === plain]).to.eql([true, true]);
    });

    it('changes in mid-run with no change of outcome, and shows in the replay', async () => {
      const game = await mount(tag, `${SMALL} ai ai-skill="basic" ai-speed="16"`);
      await until(() => game.tick > 50);
      expect(shownBy(game)).to.equal(0);
      const { sprites } = game.constructor.skinRoles;
      game.skin = { sprites: Object.fromEntries(sprites.map((role) => [role, swatch('#f0f')])) };
      await until(() => game.tick > 400 && shownBy(game) > 100);
      game.pause();
      const [run, pilot] = [headless.start({ seed: 'a' }), headless.pilot({ skill: 'basic' })];
      while (run.tick < game.tick) run.step(pilot.act(run));
      expect(game.observe()).to.eql(run.observe());
      Object.assign(game, {
        skin: { sprites: { hero: swatch('#f0f').toDataURL() } },
        replay: game.exportReplay(),
      });
      await until(() => game.tick < 400 && shownBy(game) > 100);
    });
  });
}

describe('a skin', () => {
  const [{ tag }] = ONE_GAME;

  it('warns once of each fault, naming the real roles, and keeps what is sound', async () => {
    const warnings = calls(console, 'warn');
    const game = await mount(tag, SMALL);
    const plain = picture(game);
    const skin = {
      sprites: { dragon: 'a', gem: 'data:,no', rock: 7 },
      colours: { sky: 'bleu' },
      colors: {},
    };
    game.skin = skin;
    await until(() => warnings.length === 5);
    game.skin = { ...skin, sprites: { ...skin.sprites, hero: swatch('#f0f') } };
    await until(() => shownBy(game) > 0 || picture(game) !== plain);
    game.setAttribute('skin', '{sprites}');
    await frames();
    expect(picture(game) === plain).to.be.true;
    expect(warnings).to.have.length(6);
    expect(warnings.join()).to.match(
      /no dragon\. Allowed: hero, nib, puffin.*gem did not load.*JSON/,
    );
  });

  it("takes another origin's picture without CORS, under a strict policy", async () => {
    const other = `http://localhost:${location.port}`;
    const skin = JSON.stringify({ sprites: { nib: `${other}/demo/icon.svg` } });
    const page = await served(
      `<script src="/dist/cdn/${tag}.js"></script><${tag} id="game" ai skin='${skin}'></${tag}>`,
      {
        'Content-Security-Policy': `default-src 'self'; img-src ${other}; require-trusted-types-for 'script'`,
      },
    );
    await until(() => find(page.game, '.hud canvas') && page.game.tick > 200);
    expect(() => picture(page.game)).to.throw(/tainted|insecure/i);
  });

  it('keeps pixel art crisp and smooth art smooth, and plays a strip', () => {
    function fitted(image, frames = 1, time = 0) {
      const pictures = {
        hero: { image, width: image.width / frames, height: image.height, frames },
      };
      return cutout({ skin: { ...DEFAULT_SKIN, pictures }, scale: 3, time }, 'hero', 24).image;
    }
    const colourCount = (image) => new Set(pixelsOf(fitted(image).getContext('2d'))).size;
    const [strip, tiny] = [swatch('#f0f', '#0f0'), createLayer(8, 8)];
    tiny.drawImage(strip, 0, 0, 8, 8);
    expect(colourCount(tiny.canvas)).to.equal(3);
    expect(colourCount(strip)).to.be.above(10);
    expect([0, 0.13, 0.26].map((time) => magentaIn(fitted(strip, 2, time)) > 0)).to.eql([
      true,
      false,
      true,
    ]);
  });

  it('takes every syntax of colour as a canvas paints it, and reads no pixel', () => {
    const painted = [
      ...['#5a3a22', '#A52', 'SaddleBrown', 'rgb(90, 58, 34)', 'rgb(35% 23% 13%)', 'currentColor'],
      ...['hsl(26deg 45% 24%)', 'hwb(26 13% 65%)', 'lab(28 12 21)', 'lch(28 24 60)', 'Canvas'],
      ...['oklab(0.38 0.03 0.05)', 'oklch(0.38 0.06 none)', 'color(display-p3 0 1 0)'],
      ...['color(srgb 0.3 0.0000001 none)', 'color(xyz 0.06 0.05 0.02)', 'rgb(from red b g r)'],
      'color-mix(in oklab, red 30%, blue)',
    ].map((fillStyle) => {
      const layer = Object.assign(createLayer(1, 1), { fillStyle });
      layer.fillRect(0, 0, 1, 1);
      return [fillStyle, layer.getImageData(0, 0, 1, 1).data];
    });
    const reads = calls(CanvasRenderingContext2D.prototype, 'getImageData');
    for (const [text, pixel] of painted)
      channels(parseColor(text)).forEach((byte, at) => expect(byte, text).closeTo(pixel[at], 1));
    for (const text of ['#5a3a2280', 'rgb(90 58 34 / 0.1)', 'color(srgb 0.353 0.227 0.133 / 0.5)'])
      expect(parseColor(text), text).to.equal('#5a3a22');
    for (const text of ['bleu', '', 'var(--ground)', 'inherit', 7])
      expect(parseColor(text), String(text)).to.be.undefined;
    expect(reads).to.be.empty;
  });

  it('looks the same in a browser that scrambles canvas reads', async () => {
    const skin = { colours: { ground: '#5a3a22' } };
    const [game, other] = [await mount(tag, SMALL), await mount(tag, SMALL)];
    game.skin = skin;
    await frames();
    replace(CanvasRenderingContext2D.prototype, 'getImageData', (_x, _y, width, height) => {
      const image = new ImageData(width, height);
      image.data.fill(200);
      return image;
    });
    other.skin = skin;
    await frames();
    expect(picture(other) === picture(game)).to.be.true;
  });

  it('draws a black icon light, in the HUD too, and leaves a picture with any colour as it is', async () => {
    const game = await mount(tag, SMALL);
    const countIn = (canvas, colour) =>
      pixelsOf(canvas.getContext('2d')).filter((pixel) => pixel === colour).length;
    const [LIGHT, BLACK] = [0xffe8d8dd, 0xff000000];
    const spot = (fill) => `${ICON}<circle cx="12" cy="12" r="1" fill="${fill}"/>`;
    game.start();
    for (const [shapes, isLight] of [
      [ICON, true],
      [spot('#333'), true],
      [spot('#fff'), false],
      [spot('#008'), false],
    ]) {
      const before = find(game, '.hud canvas');
      game.skin = { sprites: { hero: svg(shapes), nib: svg(shapes) } };
      await until(() => ![null, before].includes(find(game, '.hud canvas')));
      const icon = find(game, '.hud canvas');
      expect(countIn(icon, isLight ? LIGHT : BLACK), shapes).to.be.above(400);
      expect(countIn(icon, isLight ? BLACK : LIGHT), shapes).to.equal(0);
      if (isLight) await until(() => countIn(find(game, '[part=canvas]'), LIGHT) > 20);
    }
  });

  it('warns that a GIF stands still, unless it is a strip', async () => {
    const warnings = calls(console, 'warn');
    const image = 'data:image/gif;base64,R0lGODlhAgABAIAAAP8A/wAAACwAAAAAAgABAAACAgQKADs=';
    const game = await mount(tag, SMALL);
    game.start();
    game.skin = { sprites: { nib: { image, frames: 2 } } };
    await until(() => find(game, '.hud canvas'));
    expect(warnings).to.be.empty;
    game.skin = { sprites: { hero: image } };
    await until(() => warnings.length > 0);
    expect(warnings.join()).to.match(/hero is a GIF.*first frame.*strip/);
  });

  it('has slots for a logo and a line in the HUD, and parts for cards, buttons and banners', async () => {
    const game = await mount(
      tag,
      SMALL,
      '<img slot="logo" src="/demo/icon.svg" alt="Ours" /><b slot="hud">Hi</b>',
    );
    const isShown = (element) => element.getClientRects().length > 0;
    expect([game.children[0], find(game, '.logo svg')].map(isShown)).to.eql([true, false]);
    expect(['Play', 'Watch the AI'].map((name) => button(game, name).part.value)).to.eql([
      'button primary',
      'button',
    ]);
    game.start();
    await until(() => find(game, '[part=banner]'));
    expect(isShown(game.children[1])).to.be.true;
    game.pause();
    await until(() => find(game, '[part=card] [part~=primary]'));
  });
});
