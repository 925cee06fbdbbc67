/** A fake clock, so that a test can let a long time pass at once and then see that nothing happened. */
import sinon from 'sinon';
import { afterTest, frames, spy, whileWaiting } from './page.js';

/** Milliseconds between the fake clock's animation frames. */
export const FRAME = 16;
/** Seconds: well past the idle demo, and past the AI's next run after a game over. */
const LONG = 60;

let clock;

/**
 * Fakes frames, timers and `performance.now` until the test ends. From here on, time moves only
 * in `pass`, and by a frame for each turn of `frames` and `until`. Call it before a game is in
 * the page, and after a `fixture` of plain elements, which waits for a frame of its own.
 */
export function fakeClock() {
  const toFake = ['Timeout', 'Interval'].flatMap((name) => [`set${name}`, `clear${name}`]);
  clock = sinon.useFakeTimers({
    toFake: [...toFake, 'requestAnimationFrame', 'cancelAnimationFrame', 'performance'],
    shouldClearNativeTimers: true,
  });
  whileWaiting(() => clock.tick(FRAME));
  afterTest(() => (clock = void clock.restore()));
  return clock;
}

/** Lets renders and promises finish, as they do between real frames. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** While none is, only the gamepads' poll runs, and a task each second is enough. */
const isFrameAsked = () => [...clock.timers.values()].some(({ animation }) => animation);

/** Lets so many seconds pass. Each frame that a game asks for is really drawn, so keep those few. */
export async function pass(seconds = LONG) {
  for (let left = Math.round(seconds * 1000); left > 0; left -= FRAME) {
    if (clock.countTimers() === 0) return void clock.tick(left);
    clock.tick(Math.min(left, FRAME));
    if (isFrameAsked() || left % 1000 < FRAME) await nextTask();
  }
}

/** As `pass`, for a long wait on a moving picture: ten frames a second, the fewest that lose no time. */
export async function skim(seconds) {
  for (let frame = 0; frame < seconds * 10; frame++) {
    clock.jump(100);
    await nextTask();
  }
}

/** How many animation frames are asked for in so many seconds, once observers have reported. */
export async function framesAsked(seconds = LONG) {
  await frames();
  const asked = spy(window, 'requestAnimationFrame');
  await pass(seconds);
  return asked.count;
}
