/** What the shell makes of the mouse and fingers on a board. Each game's steering has tests of its own. */
import { expect, fixture } from '@open-wc/testing';
import { executeServerCommand, resetMouse, sendMouse } from '@web/test-runner-commands';
import { gameModule } from '../../../src/games/just-dig/element.js';
import { Input } from '../../../src/headless.js';
import '../../../src/index.js';
import { inputsOf } from '../support/inputs.js';
import {
  afterTest,
  button,
  centre,
  click,
  find,
  frames,
  press,
  replace,
  touch,
  until,
} from '../support/page.js';

const { width, height } = gameModule.size;

/** A game in play whose steering only records its calls. */
async function playing(attributes = '', style = '') {
  const calls = [];
  const note = (name) => (at) => calls.push({ name, ...at });
  replace(gameModule.controls, 'createSteering', () => ({
    ...{ press: note('press'), drag: note('drag'), release: note('release'), swipe: note('swipe') },
    ...{ stop() {}, next: () => Input.None },
  }));
  const inputs = inputsOf('just-dig');
  const page = await fixture(`<div style="width: 300px; margin: 60px; ${style}">
    <just-dig style="height: 340px" ${attributes}></just-dig></div>`);
  const game = page.firstElementChild;
  await frames();
  game.start();
  await frames();
  afterTest(resetMouse);
  const last = (name) => calls.findLast((call) => call.name === name);
  return { page, game, calls, last, inputs, canvas: find(game, 'canvas') };
}

/** The place on the screen at these shares of an element's box there. */
function at(element, across, down) {
  const box = element.getBoundingClientRect();
  return [Math.round(box.x + across * box.width), Math.round(box.y + down * box.height)];
}

describe('a pointer on the board', () => {
  for (const [style, x, y] of [
    ['', 0.25, 0.8],
    ['transform: scale(0.7) translate(30px, 10px)', 0.25, 0.8],
    ['zoom: 1.25', 0.25, 0.8],
    ['rotate: 90deg', 0.8, 0.75],
  ]) {
    it(`is placed in art pixels under ${style || 'no transform'}`, async () => {
      const { canvas, last } = await playing('touch="off"', style);
      await sendMouse({ type: 'click', position: at(canvas, 0.25, 0.8) });
      await until(() => last('release'));
      expect(last('press').x).to.be.closeTo(x * width, 4);
      expect(last('press').y).to.be.closeTo(y * height, 4);
    });
  }

  it('follows a drag that leaves the element, and hears its end there', async () => {
    const { canvas, last } = await playing();
    await sendMouse({ type: 'move', position: at(canvas, 0.2, 0.8) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [700, 300] });
    await until(() => last('drag')?.x > width);
    await sendMouse({ type: 'up' });
    await until(() => last('release'));
  });

  it('takes the right button as action, also during a drag, and shows no menu', async () => {
    const { canvas, inputs, last } = await playing();
    await sendMouse({ type: 'move', position: at(canvas, 0.2, 0.8) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'down', button: 'right' });
    expect(await inputs.settled()).to.equal(Input.Action);
    await sendMouse({ type: 'up', button: 'right' });
    expect([await inputs.settled(), last('release')]).to.eql([Input.None, undefined]);
    const menu = new PointerEvent('contextmenu', {
      pointerType: 'mouse',
      bubbles: true,
      cancelable: true,
    });
    expect(canvas.dispatchEvent(menu)).to.equal(false);
  });

  it('takes a second finger as action, and keeps both from the page', async () => {
    const { page, canvas, inputs, last } = await playing();
    const heard = [];
    for (const type of ['pointerdown', 'touchstart'])
      page.addEventListener(type, () => heard.push(type));
    await touch(canvas);
    await until(() => last('drag'));
    const [x, y] = at(canvas, 0.2, 0.9);
    const second = (action) => executeServerCommand('touch', { action, finger: 999, x, y });
    await second('start');
    expect(await inputs.settled()).to.equal(Input.Action);
    await second('end');
    expect([await inputs.settled(), heard]).to.eql([Input.None, []]);
  });

  it('lets go at a pause, after which a finger can scroll across the game', async () => {
    const { game, canvas, last } = await playing();
    const touchAction = () => getComputedStyle(find(game, '.layout')).touchAction;
    await touch(canvas);
    await until(() => last('drag'));
    expect(touchAction()).to.equal('none');
    game.pause();
    await game.updateComplete;
    expect([Boolean(last('release')), touchAction()]).to.eql([true, 'auto']);
  });

  it('does not steer with no-pointer, where a hint still works as its button', async () => {
    const { game, canvas, calls, inputs } = await playing('no-pointer');
    await sendMouse({ type: 'click', position: at(canvas, 0.2, 0.9) });
    await click(find(game, '[data-hint=left]'));
    expect([await inputs.settled(), calls]).to.eql([Input.None, []]);
    expect(inputs).to.include(Input.Left);
  });

  it('starts a run with its first press, but not with the second half of a double click on Play', async () => {
    const { game, canvas } = await playing();
    game.stop();
    await frames();
    const { x, y } = centre(button(game, 'Play'));
    replace(
      performance,
      'now',
      (
        (now) => () =>
          now
      )(performance.now()),
    );
    for (let clicks = 0; clicks < 2; clicks++) {
      await sendMouse({ type: 'click', position: [x, y] });
      await frames();
    }
    expect([game.phase, game.tick]).to.eql(['playing', 0]);
    await sendMouse({ type: 'click', position: at(canvas, 0.1, 0.95) });
    await until(() => game.tick > 0);
  });

  it('changes the hints from keys to arrows, and back', async () => {
    const { game, canvas } = await playing('touch="off"');
    expect(find(game, '.cue kbd')).to.exist;
    await sendMouse({ type: 'click', position: at(canvas, 0.1, 0.95) });
    await until(() => find(game, '.cue.left > svg') && !find(game, '.cue kbd'));
    await press('KeyM');
    await until(() => find(game, '.cue kbd'));
  });
});
