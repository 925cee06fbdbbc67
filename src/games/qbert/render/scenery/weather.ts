import type { Color } from '../../../../graphics/color.js';
import { noise } from '../../../../graphics/noise.js';
import { wave } from '../../../../graphics/animation.js';
import { SIZE } from '../layout.js';
import type { Weather } from '../palette.js';

/** Speeds are in pixels a second. */
type WeatherParticles = [count: number, color: Color, speedRight: number, speedDown: number];

const WEATHER_PARTICLES: Partial<Record<Weather, WeatherParticles>> = {
  petals: [18, '#ffd8e0', 14, 12],
  fireflies: [24, '#e0ff80', 3, -2],
  sand: [26, '#ffe0a8', 70, 4],
  snow: [60, '#ffffff', -7, 22],
  embers: [40, '#ffa040', -9, -24],
};

const wrap = (place: number, size: number): number =>
  Math.floor(place - size * Math.floor(place / size));

/** Motes in the air. Nearer ones are larger and quicker. */
export function drawWeather(
  context: CanvasRenderingContext2D,
  weather: Weather,
  time: number,
): void {
  if (!WEATHER_PARTICLES[weather]) return;
  const [count, color, speedRight, speedDown] = WEATHER_PARTICLES[weather];
  context.fillStyle = color;
  for (let mote = 0; mote < count; mote++) {
    const nearness = 0.5 + mote / count;
    const sway = wave(time + mote, 0.3);
    const x = noise(mote, 0) * SIZE.width + time * speedRight * nearness + 5 * sway;
    const y = noise(mote, 1) * SIZE.height + time * speedDown * nearness;
    const size = nearness > 1 ? 2 : 1;
    context.globalAlpha = 0.6 + 0.3 * sway;
    context.fillRect(wrap(x, SIZE.width), wrap(y, SIZE.height), size, size);
  }
  context.globalAlpha = 1;
}
