// Writes sky.svg and tune.wav. Run `node assets/make.js` after changing it.
import { writeFileSync } from 'node:fs';

const scatter = (at, count) => (Math.imul(at * at + 7, 2654435761) >>> 9) % count;
const times = (length, make) => Array.from({ length }, (_, at) => make(at)).join('');
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const path = (fill, shape) => `<path fill="${fill}" d="${shape}"/>`;

function sky() {
  const bands = ['#140f30', '#1b1440', '#251a50', '#33205e', '#472668', '#622e70', '#843a74'];
  const band = (at) => {
    const top = at && 34 + 20 * at;
    const edge = times(80, (step) => box(2 * step, top - 1 - 2 * (step % 2), 1, 1));
    return path(bands[at], box(0, top, 160, 200 - top) + edge);
  };
  const disc = (x, y, radius) =>
    times(2 * radius, (row) => {
      const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5 - radius) ** 2));
      return box(x - half, y - radius + row, 2 * half, 1);
    });
  const tower = (at, width, base, rise) => box(at * width, base - scatter(at, rise), width, 60);
  const lit = (at) => box(10 * (at % 16) + 2 + 4 * scatter(at, 2), 187 + 4 * (at >> 4), 2, 2);
  const parts = [
    times(bands.length, band),
    path(
      '#6c60a8',
      times(46, (at) => box(scatter(at, 160), scatter(at + 99, 130), 1, 1)),
    ),
    path('#5a3878', disc(122, 118, 13)),
    path('#4a2e70', disc(118, 114, 3) + disc(127, 123, 2) + disc(117, 125, 2)),
    path(
      '#4a2560',
      times(23, (at) => tower(at, 7, 180, 14)),
    ),
    path(
      '#1a1238',
      times(16, (at) => tower(at, 10, 185, 9)),
    ),
    path(
      '#b8744c',
      times(48, (at) => (scatter(at + 5, 5) < 2 ? lit(at) : '')),
    ),
  ];
  const size = 'width="160" height="200" shape-rendering="crispEdges"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${parts.join('')}</svg>\n`;
}

function tune() {
  const [rate, step] = [11_025, 2205];
  // Semitones above A, one to an eighth note. A dot holds the note before it.
  const lead = `7 . 3 7 12 . 10 7  8 . 3 8 12 . 15 12  10 . 7 10 15 . 14 10  14 . 10 5 2 . 5 .
    7 . 3 7 12 . 14 15  17 . 15 12 8 . 12 15  14 . 10 14 17 . 14 10  11 . 14 . 7 . . .`.split(
    /\s+/,
  );
  const roots = [0, -4, 3, -2, 0, -4, -2, -5];
  const cycles = (base, note, samples) => (base * 2 ** (note / 12) * samples) / rate;
  const wave = (turns, harmonics) =>
    harmonics.reduce((sum, gain, at) => sum + gain * Math.sin(2 * Math.PI * turns * (at + 1)), 0);
  const pluck = (age, length) => Math.min(age / 40, 1) * (1 - age / length);
  const samples = Uint8Array.from({ length: lead.length * step }, (_, at) => {
    const [beat, age] = [Math.floor(at / step), at % step];
    const start = lead.findLastIndex((note, index) => index <= beat && note !== '.');
    const end = [...lead, 0].findIndex((note, index) => index > beat && note !== '.');
    const held = at - start * step;
    const melody = wave(cycles(440, lead[start], held), [1, 0.3, 0.25]);
    const bass = wave(cycles(110, roots[beat >> 3] + 12 * (beat % 2), age), [1, 0.4, 0.2, 0.1]);
    const hiss = (scatter(at, 200) / 100 - 1) * Math.exp(-age / (beat % 4 === 2 ? 350 : 70));
    const mix = melody * pluck(held, (end - start) * step) + bass * pluck(age, step) + 0.5 * hiss;
    return Math.round(128 + 40 * mix);
  });
  // A WAV header: uncompressed, one channel, eight bits.
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const fields = { 4: 36 + samples.length, 16: 16, 20: 0x10001, 24: rate, 28: rate, 32: 0x80001 };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

writeFileSync(new URL('sky.svg', import.meta.url), sky());
writeFileSync(new URL('tune.wav', import.meta.url), tune());
