import { fraction, randomFrom } from '../../../src/core/random.js';
import { defineGame, pointerAt } from '../../../src/headless.js';
import { traceDefinition } from '../../trace-game.mjs';

export const traceOf = (width, height) => defineGame(traceDefinition(width, height));

export const trace = traceOf();

/**
 * A minute of a simulated mouse that never rests. It goes to one random place after another in 0.35
 * to 0.9 s, on a bent path with a bell-shaped speed and a tremor. It reports `hertz` times a second,
 * in whole pixels of a board 600 wide, and clicks at every second place.
 */
export function mouseMinute(seed, width, height, hertz) {
  const random = randomFrom(seed);
  const [wide, high] = [600, (600 * height) / width];
  const strokes = [{ x: wide / 2, y: high / 2, end: 0 }];
  while (strokes.at(-1).end < 61) {
    const [x, y, time, bend] = Array.from({ length: 4 }, () => fraction(random));
    const end = strokes.at(-1).end + 0.35 + 0.55 * time;
    strokes.push({ x: x * wide, y: y * high, end, bend: 0.3 * (bend - 0.5) });
  }
  return Array.from({ length: 3600 }, (_, tick) => {
    const time = Math.floor(((tick + 0.1 * fraction(random)) / 60) * hertz) / hertz;
    const index = strokes.findIndex(({ end }) => end > time);
    const [from, to] = strokes.slice(index - 1);
    const t = (time - from.end) / (to.end - from.end);
    const along = t ** 3 * (10 - 15 * t + 6 * t * t);
    const aside = to.bend * Math.sin(Math.PI * along);
    const [across, down] = [to.x - from.x, to.y - from.y];
    const x = Math.round(from.x + across * along - down * aside + Math.sin(57 * time));
    const y = Math.round(from.y + down * along + across * aside + Math.sin(49 * time));
    return pointerAt((x * width) / wide, (y * width) / wide) | (index % 2 && t > 0.85 ? 16 : 0);
  });
}

export function played(game, inputs) {
  const run = game.start({ seed: 'a' });
  for (const input of inputs) run.step(input);
  return run;
}
