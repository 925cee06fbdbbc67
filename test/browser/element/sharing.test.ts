/** The picture, the dialog, and a link's name and moment. */
import { expect, fixture } from '@open-wc/testing';
import { Input, justDig } from '../../../src/headless.js';
import '../../../src/index.js';
import { defineArcade, defineGame } from '../../../src/kit.js';
import { GAMES } from '../support/games.js';
import {
  afterTest,
  button,
  calls,
  click,
  find,
  frames,
  mount,
  press,
  replace,
  textOf,
  until,
} from '../support/page.js';

const run = justDig.start({ seed: 'rival' });
while (run.tick < 200) run.step(Input.Left);
const REPLAY = run.exportReplay();
/** The test server by its other name, which is another origin. */
const FOREIGN = `http://localhost:${location.port}/demo/icon.svg`;

function goTo(fragment) {
  afterTest(() => history.replaceState(null, '', location.pathname + location.search));
  location.hash = fragment;
}

async function pixelsOf(blob) {
  const image = await createImageBitmap(blob);
  const layer = new OffscreenCanvas(image.width, image.height).getContext('2d');
  layer.drawImage(image, 0, 0);
  return layer.getImageData(0, 0, image.width, image.height);
}

async function colourOf(game, x, y) {
  const { data, width } = await pixelsOf(await game.snapshot());
  return [...data.slice(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

const bytesOf = async (game) => new Uint8Array(await (await game.snapshot()).arrayBuffer()).join();

function redSquare() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 8, 8);
  return canvas;
}

async function taintedSquare() {
  const [canvas, image] = [redSquare(), Object.assign(new Image(), { src: FOREIGN })];
  await image.decode();
  canvas.getContext('2d').drawImage(image, 0, 0);
  expect(() => canvas.toDataURL()).to.throw();
  return canvas;
}

async function ended(attributes = 'share') {
  const game = await mount('just-dig', attributes);
  game.start();
  await until(() => game.tick > 1);
  game.end();
  await game.updateComplete;
  return game;
}

describe('snapshot()', () => {
  for (const { tag } of GAMES) {
    it(`of <${tag}> shows a skin, and the game's own art for pictures that cannot be read`, async () => {
      const game = await mount(tag, 'seed="card" no-demo');
      const blob = await game.snapshot();
      const { width, height } = await pixelsOf(blob);
      expect([blob.type, width, height]).to.eql(['image/png', 1200, 630]);
      const plain = await bytesOf(game);
      const dress = async (picture) => {
        const roles = game.constructor.skinRoles.sprites;
        game.skin = { sprites: Object.fromEntries(roles.map((role) => [role, picture])) };
        await frames();
        return bytesOf(game);
      };
      expect((await dress(redSquare())) === plain, 'skinned').to.equal(false);
      expect((await dress(await taintedSquare())) === plain, 'unreadable').to.equal(true);
    });
  }

  it("shows the host's logo, and works for a game that is in no page", async () => {
    const game = await mount('just-dig', '', `<img slot="logo" src="${redSquare().toDataURL()}">`);
    await game.querySelector('img').decode();
    expect(await colourOf(game, 260, 165)).to.eql([255, 0, 0]);
    expect((await document.createElement('just-dig').snapshot()).size).to.be.above(10_000);
  });

  it("of a kit game leaves out another origin's image, and shows the last moment of its last life", async () => {
    const rules = defineGame({
      name: 'card-game',
      rules: 1,
      start: () => ({ colour: '#0f0' }),
      step(state, _input, world) {
        state.colour = '#00f';
        world.loseLife('test');
      },
    });
    defineArcade(rules, {
      title: 'Card 2',
      size: { width: 40, height: 40 },
      images: { sky: FOREIGN },
      draw(context, { colour }, { images }) {
        Object.assign(context, { fillStyle: colour }).fillRect(0, 0, 40, 40);
        context.drawImage(images.sky, 0, 0, 40, 40);
      },
    });
    const game = await fixture('<card-game start-lives="1"></card-game>');
    game.start();
    await until(() => game.phase === 'over');
    expect(await colourOf(game, 845, 315)).to.eql([0, 255, 0]);
  });
});

describe('Share', () => {
  it('gives the sheet the sentence, the link and the picture within the press', async () => {
    const sent = calls(navigator, 'share');
    replace(navigator, 'canShare', () => true);
    const game = await ended();
    button(game, 'Share').click();
    const [{ text, url, files }] = sent;
    expect(text).to.equal('0 in JustDig. Can you beat it?');
    expect(justDig.verify(url).reason).to.equal('ended');
    expect(await pixelsOf(files[0])).to.include({ width: 1200, height: 630 });
  });

  it('leaves out the picture where the sheet takes no files', async () => {
    const sent = calls(navigator, 'share');
    replace(navigator, 'canShare', ({ files }) => !files);
    button(await ended(), 'Share').click();
    expect(sent[0]).to.have.keys('text', 'url');
  });

  it('puts a typed name in the link and remembers it, and saves the picture', async () => {
    const copied = calls(navigator.clipboard, 'writeText');
    const saved = [];
    replace(HTMLAnchorElement.prototype, 'click', function () {
      saved.push(this.download);
    });
    const game = await ended();
    for (const name of ['More', 'Name and picture']) await click(button(game, name));
    find(game, '.share-dialog input').focus();
    await press('r', 'Space', 'p');
    for (const name of ['Copy text', 'Save picture']) await click(button(game, name));
    expect(copied[0]).to.match(/^0 in JustDig.* http.*#arcade=[\w-]+&by=r%20p$/);
    expect(saved).to.eql(['just-dig-0.png']);
    await expect(game).to.be.accessible();
    game.remove();

    const sent = calls(navigator, 'share');
    button(await ended(), 'Share').click();
    expect(sent[0].url).to.match(/&by=r%20p$/);
  });
});

describe('a link with a name and a tick', () => {
  const LINK = `#arcade=${REPLAY}&by=%3Cb%3EZo%C3%AB&at=130`;

  it('shows the name as text, on the challenge and over the ghost', async () => {
    goTo(LINK);
    const game = await mount('just-dig', 'share');
    expect(find(game, '.challenge bdi').textContent).to.equal('<b>Zoë');
    const written = calls(CanvasRenderingContext2D.prototype, 'fillText');
    await click(button(game, 'Race'));
    await until(() => written.includes('<b>Zoë'));
  });

  it("is watched from that tick, and shared again with its owner's name", async () => {
    localStorage.setItem('arcade-elements::sender', '{"version":1,"name":"Me"}');
    goTo(LINK);
    const sent = calls(navigator, 'share');
    const game = await mount('just-dig', 'share');
    button(game, 'Watch from 0:02').click();
    await game.updateComplete;
    button(game, 'Share this moment').click();
    expect(sent[0].url).to.equal(location.origin + location.pathname + LINK);
  });

  it('is watched from the start if the run has no such tick', async () => {
    goTo(`#arcade=${REPLAY}&at=999`);
    expect(button(await mount('just-dig', 'share'), 'Watch')).to.exist;
  });

  it("opens at its tick in front of the host's replay", async () => {
    goTo(LINK);
    const game = await mount('just-dig', `share replay="${REPLAY}"`);
    expect(find(game, '.timeline input').valueAsNumber).to.be.at.least(130);
    expect(button(game, 'Close')).to.exist;
  });

  it('opens a dialog where there is no sheet, which Escape closes before the replay', async () => {
    goTo(LINK);
    replace(navigator, 'share', undefined);
    calls(navigator.clipboard, 'writeText');
    const game = await mount('just-dig', 'share');
    for (const name of ['Watch from 0:02', 'Share this moment']) await click(button(game, name));
    await until(() => textOf(game).includes('Link copied'));
    await press('Escape');
    expect([find(game, '.share-dialog'), Boolean(find(game, '.player'))]).to.eql([null, true]);
  });
});
