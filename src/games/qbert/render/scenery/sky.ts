/** The sky, and the clouds and pterosaurs that drift across it. */
import { light, mix, shade } from '../../../../graphics/color.js';
import { fillDisc } from '../../../../graphics/glow.js';
import { grid } from '../../../../graphics/grid.js';
import { createLayer } from '../../../../graphics/layer.js';
import { memo } from '../../../../graphics/memo.js';
import { noise } from '../../../../graphics/noise.js';
import { frameAt, wave } from '../../../../graphics/animation.js';
import { bake, drawSprite, type Sprite } from '../../../../graphics/sprite.js';
import { SIZE, SKY_HEIGHT } from '../layout.js';
import type { Land } from '../palette.js';

const BANDS = { count: 14, height: 12 };
const SUN = { x: 58, radius: 17, halos: [42, 31, 23] };
const PTEROSAUR = [
  grid(
    '...#........... ...##.......... ....###..#..... ....####.###### .....######.... ..#######...... #..............',
  ),
  grid(
    '............... ............... .........#..... .........###### ...########.... .#..####....... ....###........ ....#..........',
  ),
];

export const skyOf = memo((land: Land): Sprite => {
  const { zenith, horizon, weather } = land;
  const isNight = weather === 'fireflies';
  const layer = createLayer(SIZE.width, SKY_HEIGHT);
  for (let band = 0; band < BANDS.count; band++) {
    const top = band * BANDS.height;
    layer.fillStyle = mix(zenith, horizon, (band / (BANDS.count - 1)) ** 1.4);
    layer.fillRect(0, top, SIZE.width, BANDS.height);
    layer.fillRect(0, top - 2, SIZE.width, 1);
  }
  for (let star = 0; star < (isNight ? 110 : 30); star++) {
    layer.fillStyle = light(zenith, (isNight ? 1 : 0.5) * noise(star, 2));
    const [x, y] = [noise(star, 0) * SIZE.width, noise(star, 1) ** 2 * (isNight ? 120 : 60)];
    layer.fillRect(Math.floor(x), Math.floor(y), 1, 1);
  }
  const y = 40 + ((land.index + 2) % 3) * 16;
  layer.fillStyle = light(horizon, 0.8);
  fillDisc(layer, SUN.x, y, SUN.radius);
  layer.globalAlpha = 0.09;
  for (const radius of SUN.halos) fillDisc(layer, SUN.x, y, radius);
  if (isNight) {
    // A bite out of it makes a moon.
    layer.globalAlpha = 1;
    layer.fillStyle = light(mix(zenith, horizon, 0.15), 0.2);
    fillDisc(layer, SUN.x + 5, y - 3, SUN.radius - 4);
  }
  return layer.canvas;
});

const cloudOf = memo((land: Land, shape: number): Sprite => {
  const { zenith, horizon } = land;
  const layer = createLayer(76, 18);
  [0.5, 0.36].forEach((share, tone) => {
    layer.fillStyle = light(mix(zenith, horizon, share + shape / 10), tone ? 0.06 : 0.22);
    for (let puff = 0; puff < 7; puff++) {
      const radius = 4 + Math.sin(puff / 2) * (4 + 8 * noise(puff, shape));
      fillDisc(layer, 9 + puff * 9 + tone * 2, 17 + tone * 3, radius);
    }
  });
  return layer.canvas;
});

const pterosaurOf = memo((land: Land, frame: number): Sprite =>
  bake(PTEROSAUR[frame], { '#': shade(land.zenith, 0.55) }),
);

export function drawSky(context: CanvasRenderingContext2D, land: Land, time: number): void {
  const drift = (start: number, speed: number): number =>
    ((start + time * speed) % (SIZE.width + 100)) - 50;
  context.drawImage(skyOf(land), 0, 0);
  for (let cloud = 0; cloud < 4; cloud++)
    drawSprite(context, cloudOf(land, cloud), drift(150 + cloud * 167, 2 + cloud), 22 + cloud * 24);
  for (let bird = 0; bird < 3; bird++) {
    const sprite = pterosaurOf(land, frameAt(time + bird / 3, 2.5, 2));
    const y = 56 + ((bird * 13) % 22) + wave(time + bird, 0.2) * 3;
    drawSprite(context, sprite, drift(140 - bird * 22, 11), y);
  }
}
