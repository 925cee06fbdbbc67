import { expect } from '@open-wc/testing';
import { stateOf } from '../../../src/core/run.js';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import { createQbertUi } from '../../../src/games/qbert/ui/index.js';
import { qbert } from '../../../src/headless.js';
import { goalColour, LANDS } from '../../../src/games/qbert/render/palette.js';
import '../../../src/qbert-game.js';
import { centre, find, mount, press, replace, tap, playUntil, until } from '../support/page.js';

/** A walk that takes each diagonal: the corner pressed, its keys, and where it lands. */
const WALK = [
  { corner: [-1, 1], keys: ['ArrowLeft', 'KeyA'], lands: '1,0' },
  { corner: [1, 1], keys: ['ArrowDown', 'KeyD'], lands: '2,1' },
  { corner: [1, -1], keys: ['ArrowRight', 'KeyE'], lands: '1,1' },
  { corner: [-1, -1], keys: ['ArrowUp', 'KeyQ'], lands: '0,0' },
];

function cornerOf(element, within) {
  const [at, middle] = [centre(element), centre(within)];
  return [Math.sign(at.x - middle.x), Math.sign(at.y - middle.y)].join();
}

async function walk(attributes, take) {
  // No enemy comes, however long a busy machine takes over the walk.
  const { step: play } = qbertSim;
  replace(qbertSim, 'step', (state, ...rest) =>
    play(Object.assign(state, { coilyTicks: 99, spawnTicks: 99 }), ...rest),
  );
  const game = await mount('qbert-game', `seed="abc" pace="relaxed" ${attributes}`);
  game.start();
  await playUntil(() => !find(game, '.headline'));
  for (const step of WALK) {
    await take(step, game);
    const place = () => `${game.observe().player.row},${game.observe().player.col}`;
    await until(() => place() === step.lands, `a hop to ${step.lands}`);
  }
  expect(game).to.include({ score: 100, lives: 3 });
}

describe('DinoQbert in its cabinet', () => {
  it('hops along each diagonal with the arrows', () => walk('', ({ keys }) => press(keys[0])));

  it('hops along each diagonal with Q, E, A and D', () => walk('', ({ keys }) => press(keys[1])));

  it('hops toward the corner of the pad that is touched', () =>
    walk('touch="on"', async ({ corner }, game) => {
      const pad = find(game, '.pad');
      const key = [...pad.children].find((each) => cornerOf(each, pad) === corner.join());
      await tap(key);
    }));

  it('shows each key on the title screen in the corner that it leads to', async () => {
    const corners = find(await mount('qbert-game', 'touch="off"'), '.corners');
    for (const { corner, keys } of WALK) {
      const cap = [...corners.querySelectorAll('kbd')].find(
        (each) => `Key${each.textContent}` === keys[1],
      );
      expect(cornerOf(cap, corners)).to.equal(corner.join());
    }
  });

  it("tells a level's rule as it opens, and names the goal colour", async () => {
    const game = await mount('qbert-game', 'start-stage="5"');
    game.start();
    await game.updateComplete;
    expect(find(game, '.banner').textContent.trim()).to.equal('Level 2 Stomp each rock twice');
    expect(find(game, '.aim [role=img]').ariaLabel).to.equal('Goal colour: white');
  });

  it('has a label for the goal colour of every land', () => {
    for (let stage = 1; stage <= LANDS.length; stage++) {
      const [, name] = goalColour(stage, 1);
      expect(customElements.get('qbert-game').defaultLabels[`${name}Colour`]).to.equal(name);
    }
  });

  it('says how to revive a dead board', () => {
    const state = stateOf(qbertSim, qbert.start({ seed: 'abc', startStage: 18 }));
    const ui = createQbertUi(goalColour);
    const alertWith = (discs) => {
      const banner = ui.banner({ ...state, phase: 'playing', discs }, String);
      return banner?.kind === 'warning' ? `${banner.text} ${banner.detail}` : undefined;
    };
    expect(alertWith([])).to.be.undefined;
    state.cubes[0] = 1;
    const odd = { side: 'left', row: 3 };
    expect(alertWith([odd])).to.equal('deadBoard awaitSlick');
    expect(alertWith([odd, { side: 'right', row: 4 }])).to.equal('deadBoard rideRightDisc');
  });
});
