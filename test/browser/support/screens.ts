import { endRun } from '../../../src/core/sim.js';
import { simOf } from './inputs.js';
import { button, find, frames, replace, playUntil, until } from './page.js';

/** Takes a game through every screen that it has, and calls `visit` with the name of each. */
export async function tourScreens(game, { tag }, visit, name = (text) => text) {
  async function show(screen, change) {
    await change();
    await game.updateComplete;
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await visit(screen);
  }
  const pressButton = (text) => button(game, name(text)).click();

  await show('title', () => game.pause());
  await show('help', () => pressButton('Help'));
  await show('demo', () => game.demo());
  await show('playing', () => game.start());
  await show('paused', () => game.pause());
  if (game.save) {
    const save = { ...JSON.parse(game.save()), x: 22.5, score: 700, cash: 700, unobtaniumSold: 3 };
    await show(
      'shop',
      () => (game.load(JSON.stringify(save)), game.resume(), until(() => find(game, '.panel'))),
    );
    await show('title with a save', () => frames().then(() => game.stop()));
    await show('replace question', () => pressButton('New game'));
    game.restart();
  }
  await show('AI', async () => {
    Object.assign(game, { ai: true, overlay: true, aiSpeed: 16, aiSkill: 'basic' });
    game.resume();
    await playUntil(() => game.score > 0 && find(game, '.caption'));
    game.aiSpeed = 0.25;
  });
  await show('restart question', async () => {
    game.pause();
    await game.updateComplete;
    pressButton('Restart');
  });
  await show('game over', async () => {
    replace(simOf(tag), 'step', (state, _, events) => endRun(state, events, 'lives'));
    game.restart();
    await until(() => game.phase === 'over', `the end of ${tag}`);
    game.pause();
  });
  await show('more', () => pressButton('More'));
  await show('game over again', () => pressButton('Close'));
}
