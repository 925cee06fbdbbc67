import { expect, fixture } from '@open-wc/testing';
import { Input } from '../../../src/headless.js';
import '../../../src/index.js';
import { fakeClock, pass } from '../support/clock.js';
import { ONE_GAME } from '../support/games.js';
import { inputsOf } from '../support/inputs.js';
import {
  afterTest,
  button,
  calls,
  click,
  condition,
  find,
  frames,
  mount,
  pageWith,
  picture,
  isDrawn,
  press,
  textOf,
  until,
} from '../support/page.js';

const [{ tag }] = ONE_GAME;
const SCRIPT = `<script src="/dist/cdn/${tag}.js"></script>`;
const GAME = `<${tag} id="game" no-demo seed="a"></${tag}>`;

describe("a game in another's page", () => {
  it('draws its art afresh if that was lost while no game was there', async () => {
    const track =
      '<script>made = new Set(); { const get = HTMLCanvasElement.prototype.getContext; HTMLCanvasElement.prototype.getContext = function (...p) { made.add(this); return get.apply(this, p); }; }</script>';
    const page = await pageWith(`${track}${SCRIPT}${GAME}`);
    await until(() => isDrawn(page.game));
    const before = picture(page.game);
    page.game.remove();
    await frames();
    for (const canvas of [...page.made]) canvas.getContext('2d').reset();
    page.document.body.innerHTML = GAME;
    await until(() => isDrawn(page.game));
    expect(picture(page.game) === before).to.be.true;
  });

  it('stays playable in a frame whose height follows its content', async () => {
    const page = await pageWith(`<body style="margin: 0">${SCRIPT}${GAME}`);
    Object.assign(page.frameElement, { width: 780, height: 150 });
    for (let round = 0; round < 12; round++) {
      await frames(2);
      page.frameElement.height = page.document.body.offsetHeight;
    }
    expect(page.game.offsetHeight).to.be.at.least(299);
    expect(find(page.game, 'canvas').offsetHeight).to.be.above(220);
  });

  it('stays centred when the page resets every margin', async function () {
    const page = await pageWith(
      `<style>* { margin: 0 }</style><p id="probe" style="width: 9px; justify-self: center"></p>${SCRIPT}${GAME}`,
    );
    if (page.probe.offsetLeft === 0) this.skip(); // This browser aligns no blocks.
    await frames();
    const { left, right } = page.game.getBoundingClientRect();
    expect(left)
      .to.be.above(50)
      .and.closeTo(page.innerWidth - right, 1);
  });

  it("has its defaults for Vue's undefined, at first and later", async () => {
    const { createApp, h, nextTick, ref } =
      await import('vue/dist/vue.runtime.esm-browser.prod.js');
    const warnings = calls(console, 'warn');
    const given = {
      volume: 0,
      aiSpeed: 2,
      pace: 'relaxed',
      timeLimit: 60,
      share: 'http://a.test/',
    };
    const unset = Object.fromEntries(Object.keys(given).map((name) => [name, undefined]));
    const props = ref(unset);
    const page = await fixture('<div></div>');
    createApp({ render: () => h(tag, { ...props.value }) }).mount(page);
    const defaults = { volume: 0.7, aiSpeed: 1, pace: 'standard', timeLimit: null, share: false };
    for (const [next, expected] of [
      [unset, defaults],
      [given, given],
      [unset, defaults],
    ]) {
      props.value = next;
      await nextTick();
      expect(page.firstElementChild).to.include(expected);
    }
    expect(warnings).to.be.empty;
  });

  it('keeps its keys to itself with exclusive-keys, and only those', async () => {
    const game = await mount(tag, 'exclusive-keys');
    const heard = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      game.parentElement.addEventListener(type, ({ code }) => heard.push(code));
    button(game, 'Play').focus();
    await press('Space', 'ArrowLeft', 'KeyF', 'KeyN', 'Escape', 'Escape');
    expect([...new Set(heard)]).to.eql(['KeyN', 'Escape']);
    game.exclusiveKeys = false;
    await press('ArrowLeft');
    expect(heard).to.include('ArrowLeft');
  });

  it('gets the focus from a press that the page cancels', async () => {
    const game = await mount(tag, 'no-demo');
    for (const type of ['pointerdown', 'mousedown'])
      game.parentElement.addEventListener(type, (event) => event.preventDefault());
    await click(find(game, '.hud'));
    expect(document.activeElement === game).to.be.true;
  });

  it('hears keys that come with no code, or only a number', async () => {
    const game = await mount(tag);
    const inputs = inputsOf(tag);
    const send = (type, fields) =>
      find(game, '.frame').dispatchEvent(Object.assign(new Event(type, { bubbles: true }), fields));
    game.focus();
    for (const fields of [{}, { keyCode: 13 }]) send('keydown', fields);
    for (const [fields, input] of [
      [{ key: 'ArrowLeft', code: '' }, Input.Left],
      [{ key: 'Unidentified', keyCode: 39 }, Input.Right],
      [{ key: 'W' }, Input.Up],
      [{ key: 'Down' }, Input.Down],
      [{ keyCode: 32 }, Input.Action],
    ]) {
      send('keydown', fields);
      expect(await inputs.settled()).to.equal(input);
      send('keyup', fields);
      expect(await inputs.settled()).to.equal(Input.None);
    }
  });

  it('does not play again under a visitor who types on its last card', async () => {
    const page = await fixture('<div></div>');
    fakeClock();
    page.innerHTML = `<${tag} ai style="height: 400px"><input slot="gameover" /></${tag}>`;
    const game = page.firstElementChild;
    await until(() => game.phase === 'playing');
    game.end();
    await game.updateComplete;
    game.firstElementChild.focus();
    await pass(5);
    expect([game.phase, document.activeElement.localName]).to.eql(['over', 'input']);
    game.focus();
    await pass(4.1);
    expect(game.phase).to.equal('playing');
  });

  it('shows the chosen pace in forced colours', async function () {
    // Only Chromium's driver can force colours on a running browser.
    if (navigator.userAgent.includes('Firefox')) this.skip();
    const game = await mount(tag, 'no-demo');
    afterTest(() => condition('forced-colours', 'none'));
    await condition('forced-colours', 'active');
    await until(() => matchMedia('(forced-colors: active)').matches);
    const [chosen, other] = ['Standard', 'Relaxed'].map((name) =>
      getComputedStyle(button(game, name)),
    );
    expect(chosen.backgroundColor).not.to.equal(other.backgroundColor);
    expect(chosen.color).not.to.equal(other.color);
  });

  it('warns once of a pilot that gives no integer', async () => {
    const warnings = calls(console, 'warn');
    const game = await mount(tag);
    Object.assign(game, { pilot: () => ({ act: () => 'left' }), ai: true });
    await until(() => game.tick > 5);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('no integer');
  });

  for (const script of [tag, 'auto']) {
    it(`says that a browser is too old, from ${script}.js`, async () => {
      const old = '<script>CSS.supports = (feature) => !feature.includes(":has")</script>';
      const page = await pageWith(`${old}<script src="/dist/cdn/${script}.js"></script>${GAME}`);
      await until(() => page.game.shadowRoot && textOf(page.game).includes('newer browser'));
    });
  }

  it('has no syntax that a browser of 2022 could not read', async () => {
    const code = await (await fetch('/dist/cdn/all.js')).text();
    expect(/\bstatic\s*\{|\(\?<[=!]/.test(code)).to.be.false;
  });
});

describe('autofocus', () => {
  const AUTOFOCUS = `<input id="field" /><${tag} id="game" autofocus></${tag}>`;

  async function loadLate(page) {
    const src = `/dist/cdn/${tag}.js`;
    page.document.head.append(Object.assign(page.document.createElement('script'), { src }));
    await until(() => page.game.phase);
    await frames();
  }

  it('focuses a game whose script comes late', async () => {
    const page = await pageWith(AUTOFOCUS);
    await loadLate(page);
    expect(page.document.activeElement.id).to.equal('game');
  });

  it('leaves the focus where the visitor has put it', async () => {
    const page = await pageWith(AUTOFOCUS);
    page.field.focus();
    await loadLate(page);
    expect(page.document.activeElement.id).to.equal('field');
  });

  it('focuses a game when its dialog opens', async () => {
    const dialog = await fixture(`<dialog>${AUTOFOCUS}</dialog>`);
    dialog.showModal();
    await until(() => document.activeElement.id === 'game');
  });
});
