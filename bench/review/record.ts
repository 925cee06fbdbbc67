/**
 * Records `leaderboard/test/fixtures/browser-runs.json`, after `npm run build:demo`:
 * `node --import tsx bench/review/record.ts [GAME...]`. A script plays each game in Chromium through
 * real key, touch and mouse events. It also steps the page's frames, so a busy machine plays no worse.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import path from 'node:path';
import { Input, type Run } from 'arcade-elements/headless';
import type { KeyInput, Page } from 'puppeteer-core';
import { launchBrowser } from '../../scripts/page.mjs';
import { serve } from '../../scripts/static-server.mjs';
import type { Point } from '../../src/core/game.js';
import { below, randomFrom } from '../../src/core/random.js';
import { seconds } from '../../src/core/time.js';
import { placeOf } from '../../src/games/qbert/render/layout.js';
import { CELLS } from '../../src/games/qbert/sim/pyramid.js';
import { PADDLE, SIZE } from '../../demo/examples/breakout/rules.js';
import { ROOT } from '../cdn.js';
import { game as digger } from '../pointer/digger.js';
import { game as justDig } from '../pointer/just-dig.js';
import { game as qbert } from '../pointer/qbert.js';
import { adviser } from './hands.js';
import { BROWSER_RUNS, gameOf, inputsOf, NAMES, type GameName } from './runs.js';

const LENGTH = seconds(75);
const DEVICES = ['keys', 'touch', 'mouse'] as const;
type Device = (typeof DEVICES)[number];
/** Acts on a copy of the page's run, and on the buttons that the expert advises. */
type Hand = (run: Run, advice: Input) => Promise<void>;

const BUTTONS = [
  [Input.Action, 'action', 'Space'],
  [Input.Up, 'up', 'ArrowUp'],
  [Input.Down, 'down', 'ArrowDown'],
  [Input.Left, 'left', 'ArrowLeft'],
  [Input.Right, 'right', 'ArrowRight'],
] as const;

const STEPPED_FRAMES = `
  const waiting = new Map();
  let [id, time] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.pass = (ticks) => {
    for (; ticks > 0; ticks -= 5) {
      time += (Math.min(ticks, 5) * 1000) / 60;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
    }
    return game.exportReplay();
  };`;

/** Gives a place on the screen for one in the part, as shares of its width and height. */
async function placesIn(page: Page, part: string): Promise<(x: number, y: number) => Point> {
  const box = (await (await page.$(`#game >>> ${part}`))!.boundingBox())!;
  return (x, y) => ({ x: box.x + x * box.width, y: box.y + y * box.height });
}

/** Holds the advised buttons, as keys or with fingers on the pads. */
function buttonHand(page: Page, name: GameName, device: Device): Hand {
  const held = new Map<Input, () => Promise<void>>();
  async function press(action: string, key: KeyInput): Promise<() => Promise<void>> {
    if (device === 'keys') return page.keyboard.down(key).then(() => () => page.keyboard.up(key));
    const { x, y } = (await placesIn(page, `[data-action=${action}]`))(0.5, 0.5);
    const finger = await page.touchscreen.touchStart(x, y);
    return () => finger.end();
  }
  return async (_, advice) => {
    for (const [input, release] of held)
      if (!(advice & input) || name === 'qbert') await release().then(() => held.delete(input));
    for (const [input, action, key] of BUTTONS)
      if (advice & input && !held.has(input)) held.set(input, await press(action, key));
  };
}

/** Clicks as the players of `bench/pointer` do. In DinoQbert it clicks ahead, during a hop. */
async function clickingHand(page: Page, name: 'digger' | 'qbert' | 'justDig'): Promise<Hand> {
  const { player, size } = { digger, qbert, justDig }[name];
  const onBoard = await placesIn(page, '[part=canvas]');
  let [mark, clickedAt]: [Point | undefined, number] = [undefined, -Infinity];
  return async (run) => {
    const view = run.observe() as { player: { hopping?: boolean } };
    if (run.tick - clickedAt < seconds(0.25)) return;
    const place = player(view as never, view.player.hopping ? mark : undefined);
    if (!place) return;
    const cell = CELLS.find((each) => placeOf(each).x === place.x && placeOf(each).y === place.y);
    [mark, clickedAt] = [cell && { x: cell.col, y: cell.row }, run.tick];
    const { x, y } = onBoard(place.x / size.width, place.y / size.height);
    await page.mouse.click(x, y);
  };
}

/** Holds the mouse at the side of the board that the rig should go to, and presses afresh now and then. */
async function leadingHand(page: Page): Promise<Hand> {
  const onBoard = await placesIn(page, '[part=canvas]');
  let [last, pressedAt] = [0, 0];
  return async ({ tick }, advice) => {
    if (advice === last && tick - pressedAt < seconds(2)) return;
    pressedAt = tick;
    if (last) await page.mouse.up();
    if (!(last = advice)) return;
    const along = (more: Input, less: Input): number =>
      0.5 + 0.2 * (Math.sign(advice & more) - Math.sign(advice & less));
    const isUp = advice & (Input.Up | Input.Action);
    const { x, y } = isUp
      ? onBoard(0.5, 0.25)
      : onBoard(along(Input.Right, Input.Left), along(Input.Down, Input.Up));
    await page.mouse.move(x, y);
    await page.mouse.down();
  };
}

/** Keeps Breakout's paddle under the ball, on the very row that its pilot uses. */
async function paddleHand(page: Page, device: Device): Promise<Hand> {
  const onBoard = await placesIn(page, '[part=canvas]');
  const keys = buttonHand(page, 'breakout', 'keys');
  const middle = onBoard(0.5, 0.8);
  const finger = device === 'touch' && (await page.touchscreen.touchStart(middle.x, middle.y));
  return async (run) => {
    const { ball, paddle } = run.observe() as { ball: Point; paddle: number };
    const way = ball.x < paddle ? Input.Left : Input.Right;
    if (device === 'keys') return keys(run, Math.abs(ball.x - paddle) > 8 ? way : Input.None);
    const { x, y } = onBoard(ball.x / SIZE.width, (PADDLE.y + 0.5) / SIZE.height);
    await (finger || page.mouse).move(x, y);
  };
}

async function handFor(page: Page, name: GameName, device: Device): Promise<Hand> {
  if (name === 'breakout') return paddleHand(page, device);
  if (device !== 'mouse' || name === 'snake') return buttonHand(page, name, device);
  return name === 'deepMiner' ? leadingHand(page) : clickingHand(page, name);
}

async function record(page: Page, url: string, name: GameName, device: Device): Promise<string> {
  const game = gameOf(name);
  const options = { seed: 'browser', startLives: 9 };
  const run = game.start(options);
  const tag = game.inspect(run.exportReplay()).game;
  const script = ['snake', 'breakout'].includes(name) ? `${name}/${name}` : `dist/cdn/${tag}`;
  await page.setViewport({ width: 390, height: 664, hasTouch: device === 'touch' });
  await page.goto(url);
  await page.setContent(`<!doctype html><script>${STEPPED_FRAMES}</script>
    <${tag} id="game" seed="${options.seed}" start-lives="${options.startLives}" pace="standard"
      touch="${device === 'touch' ? 'on' : 'off'}" muted no-storage></${tag}>
    <script type="module" src="${url}${script}.js"></script>`);
  await page.waitForSelector('#game >>> [part=canvas]');
  await page.evaluate('game.focus(), game.start(), game.updateComplete.then(() => pass(1))');

  const hand = await handFor(page, name, device);
  const [advise, random] = [adviser(name, 'expert'), randomFrom(name, device)];
  // A run waits for its first move.
  let advice: Input = name === 'qbert' ? Input.Down : name === 'snake' ? Input.Right : Input.Left;
  if (name === 'breakout') await page.keyboard.press('Space');
  let replay = '';
  for (let turns = 0; !run.over && run.tick < LENGTH; turns++) {
    if (turns > LENGTH / 2 || (turns > 50 && run.tick === 0))
      throw new Error(`${name} by ${device} stands still at tick ${run.tick}.`);
    await hand(run, advice);
    const ticks = name === 'snake' ? 2 + below(random, 4) : 3 + below(random, 9);
    replay = (await page.evaluate(`pass(${ticks})`)) as string;
    for (const input of inputsOf(game.inspect(replay)).slice(run.tick)) {
      advice = advise(run);
      run.step(input);
    }
  }
  console.log(`${name} by ${device}: ${run.score} points in ${run.tick} ticks`);
  return replay;
}

const server = await serve({
  '/': (_: unknown, response: ServerResponse) =>
    response.setHeader('content-type', 'text/html').end(),
  ...Object.fromEntries(
    ['dist', 'snake', 'breakout'].map((each) => [
      `/${each}/`,
      path.join(ROOT, 'demo-static', each),
    ]),
  ),
});
const browser = await launchBrowser();
try {
  const names = process.argv.length > 2 ? (process.argv.slice(2) as GameName[]) : NAMES;
  const before: { name: GameName }[] = JSON.parse(readFileSync(BROWSER_RUNS, 'utf8'));
  const runs: object[] = before.filter(({ name }) => !names.includes(name));
  for (const name of names)
    for (const device of DEVICES) {
      // Snake takes no mouse.
      if (name === 'snake' && device === 'mouse') continue;
      const page = await browser.newPage();
      runs.push({ name, device, replay: await record(page, server.url, name, device) });
      await page.close();
    }
  writeFileSync(BROWSER_RUNS, `${JSON.stringify(runs, null, 2)}\n`);
} finally {
  await browser.close();
  await server.close();
}
