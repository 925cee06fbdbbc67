/** What the element tests share: mounting, real input, waiting and listening. */
import { fixtureCleanup, fixtureSync } from '@open-wc/testing';
import {
  emulateMedia,
  executeServerCommand,
  resetMouse,
  sendKeys,
  sendMouse,
  setViewport,
} from '@web/test-runner-commands';
import { retainArtCache } from '../../../src/graphics/memo.js';
import { EVENT_TYPES } from '../../../src/shell/contract/events.js';
import { seedRandom } from '../../seed-random.mjs';

// As on a page with another game, art outlives a test's game: baking it again costs more than most tests.
retainArtCache();

export const EVENTS = EVENT_TYPES;

const undo = [];
/** Runs `step` after the current test. */
export const afterTest = (step) => void undo.push(step);

// A game with no `seed`, and its demo, then play the same seeds each time that a test runs.
beforeEach(() => seedRandom());

afterEach(async () => {
  while (undo.length) await undo.pop()();
  fixtureCleanup();
  localStorage.clear();
  scrollTo(0, 0);
});

// Kept, so that waiting works under a fake clock, and is not counted among a game's frames.
const nextFrame = requestAnimationFrame.bind(window);
const later = setTimeout.bind(window);
const realTime = performance.now.bind(performance);
const PATIENCE = 25_000;

let onWait;
/** Runs `step` on each turn of `until` and `frames`, until the test ends. */
export function whileWaiting(step) {
  onWait = step;
  afterTest(() => (onWait = undefined));
}

export async function until(condition, what = String(condition)) {
  const deadline = realTime() + PATIENCE;
  do {
    await new Promise((resolve) => later(resolve, 5));
    onWait?.();
    if (await condition()) return;
  } while (realTime() < deadline);
  throw new Error(`Waited in vain for ${what}`);
}

/** As `until`, for what takes a while to play: each frame counts as a tenth of a second, so fewer are drawn. */
export async function playUntil(condition, view = window) {
  const request = view.requestAnimationFrame;
  let ahead = 0;
  view.requestAnimationFrame = (callback) =>
    request.call(view, (time) => callback(time + (ahead += 100)));
  await until(condition).finally(() => (view.requestAnimationFrame = request));
}

export async function frames(count = 3) {
  for (let i = 0; i < count; i++) {
    await new Promise(nextFrame);
    onWait?.();
  }
}

/** The first picture is baked in slices, and until then the canvas is black. */
export function isDrawn(game) {
  const canvas = find(game, 'canvas');
  if (!canvas?.width) return false;
  const sample = new OffscreenCanvas(16, 16).getContext('2d', { willReadFrequently: true });
  sample.drawImage(canvas, 0, 0, 16, 16);
  return new Set(new Uint32Array(sample.getImageData(0, 0, 16, 16).data.buffer)).size > 1;
}

/** Mounts a game and waits until it knows its size and that it is on screen, and for its title's board. */
export async function mount(tag, attributes = '', content = '') {
  const game = fixtureSync(`<${tag} ${attributes}>${content}</${tag}>`);
  await game.updateComplete;
  await frames();
  const isBaking = () => find(game, 'canvas')?.width > 0 && !isDrawn(game);
  if (game.phase === 'title' && !game.ai && isBaking()) await until(() => !isBaking());
  return game;
}

/** Every event of a game from now on, as `{ type, ...detail }`. */
export function listen(game) {
  const log = [];
  for (const type of EVENTS)
    game.addEventListener(type, (event) => log.push({ type, ...event.detail }));
  return Object.assign(log, { of: (type) => log.filter((event) => event.type === type) });
}

/** Replaces a property until the test ends. */
export function replace(object, name, value) {
  const own = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  afterTest(() => (own ? Object.defineProperty(object, name, own) : delete object[name]));
}

/** The first argument of each call to a method until the test ends. The method does not run. */
export function calls(object, name) {
  const seen = [];
  replace(object, name, (first) => seen.push(first));
  return seen;
}

/** Counts the calls to a method until the test ends. The method still runs. */
export function spy(object, name) {
  const original = object[name];
  const counter = { count: 0 };
  replace(object, name, function (...parameters) {
    counter.count++;
    return original.apply(this, parameters);
  });
  return counter;
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const textOf = (game) => game.shadowRoot.textContent.replace(/\s+/g, ' ');

export function button(game, name) {
  const buttons = [...game.shadowRoot.querySelectorAll('button')];
  return buttons.find((button) => (button.ariaLabel ?? button.textContent.trim()) === name);
}

export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

let lastPress;

function notePress(element, place) {
  lastPress = { element, ...place, time: performance.now() };
  afterTest(() => (lastPress = undefined));
}

/** A game drops a press that looks like a repeat of the last. A test means each one, and so waits. */
async function waitOutRepeat(element) {
  const last = lastPress;
  if (!last || last.element === element) return;
  const { x, y } = centre(element);
  const followsButton = last.element.closest('button') && Math.hypot(x - last.x, y - last.y) < 40;
  const followsPlay = last.element.closest('[data-pad], canvas') && element.closest('[data-menu]');
  if (followsButton || followsPlay)
    await until(() => Math.abs(performance.now() - last.time) > 750);
}

export async function click(element) {
  await waitOutRepeat(element);
  const { x, y } = centre(element);
  afterTest(resetMouse);
  await sendMouse({ type: 'click', position: [x, y] });
  notePress(element, { x, y });
}

/** Firefox's driver knows the space bar only by its character. */
const driverName = (code) => (code === 'Space' ? ' ' : code);

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: driverName(key) });
}

/** Holds a key down, and gives the function that lets it go. */
export async function hold(code) {
  const key = driverName(code);
  let held = true;
  const release = () => held && ((held = false), sendKeys({ up: key }));
  afterTest(release);
  await sendKeys({ down: key });
  return release;
}

let fingers = 0;
/** Puts a real finger on an element. */
export async function touch(element, { isRepeat = false } = {}) {
  if (!isRepeat) await waitOutRepeat(element);
  const place = centre(element);
  const finger = fingers++;
  let down = true;
  const send = (action, at) => executeServerCommand('touch', { action, finger, ...at });
  const lift = () => down && ((down = false), send('end').then(() => notePress(element, place)));
  afterTest(lift);
  await send('start', place);
  return {
    lift,
    slideTo: (target) => send('move', target instanceof Element ? centre(target) : target),
  };
}

export const tap = async (element, options) => (await touch(element, options)).lift();

/** A page hears of its new size in a later frame, and a turn that comes late would pause play. */
async function resize(width, height) {
  await setViewport({ width, height });
  await until(() => innerWidth === width && innerHeight === height);
  await frames(1);
}

export async function viewport(width, height) {
  afterTest(() => resize(800, 600));
  await resize(width, height);
}

/** See scripts/conditions-plugin.mjs. */
export const condition = (name, value) => executeServerCommand(name, { value });

export async function preferReducedMotion() {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  afterTest(() => emulateMedia({ reducedMotion: 'no-preference' }));
  await emulateMedia({ reducedMotion: 'reduce' });
}

/** What the canvas shows, as a string to compare. */
export const picture = (game) => find(game, 'canvas').toDataURL();

async function loadFrame(properties) {
  const frame = Object.assign(document.createElement('iframe'), { width: 600, ...properties });
  const loaded = new Promise((onload) => Object.assign(frame, { onload }));
  fixtureSync('<div></div>').append(frame);
  // A frame's first page of the same origin keeps this window, so its scripts find this in place.
  frame.contentWindow.Math.random = Math.random;
  await loaded;
  return frame.contentWindow;
}

/** The window of a new frame with this content. */
export const pageWith = (markup) => loadFrame({ height: 500, srcdoc: markup });

/** The window of a new frame whose page came from the server with these headers. */
export function served(markup, headers) {
  const src = `/served?${new URLSearchParams({ markup, headers: JSON.stringify(headers) })}`;
  return loadFrame({ height: 560, src });
}
