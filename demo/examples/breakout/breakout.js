import { defineArcade, sprite } from 'arcade-elements/kit';
import { breakout, PADDLE, SIZE } from './rules.js';

const INK = '#1a1238';
/** For each row of bricks: light, middle and dark. */
const TONES = [
  ['#ffc2d4', '#ff5c8a', '#b02a68'],
  ['#ffd9a8', '#ff9445', '#bd5236'],
  ['#fff7c2', '#ffd23f', '#c48a2c'],
  ['#d4ffc2', '#6fe06a', '#2c9458'],
  ['#c8fbff', '#45d0f0', '#2a7cc0'],
  ['#cfd8ff', '#7c94ff', '#4c4cc4'],
  ['#f0d0ff', '#c07cff', '#7c44c4'],
];
const BRICK = `.oooooooooooooo. owwlllllllllllmo owmmmmmmmmmmmmdo olmllmmmmmmmmmdo
  olmmmmmmmmmmdmdo olmmmmmmmmmmmmdo omdddddddddddddo .oooooooooooooo.`;
const brickOf = ([l, m, d]) => sprite(BRICK, { o: INK, w: '#fff', l, m, d });
const bricks = TONES.map(brickOf);
const steel = brickOf(['#f4f6ff', '#a8b0cc', '#5c6488']);
const COLOURS = {
  o: INK,
  w: '#fff',
  s: '#484c84',
  l: '#d0d8f0',
  d: '#7880b0',
  y: '#ffe680',
  r: '#ff5c8a',
};
const ball = sprite(
  '..oooo.. .owwwyo. owwwwwyo owwwwyyo owwwyyyo oyyyyyro .oyyrro. ..oooo..',
  COLOURS,
);
const paddle = sprite(
  `..oooooooooooooooooooooooooooo.. .owwrrowwwwwwwwwwwwwwwwwworwrro.
   owrrrrolllllllooyyoolllllorrrrro orrrrrolllllllooyyoolllllorrrrro
   .orrrroddddddddddddddddddorrrro. ..oooooooooooooooooooooooooooo..`,
  COLOURS,
);
const flame = sprite('ywwy ryyr .yy. .rr.', COLOURS);
const rail = sprite(`${'oldddsso '.repeat(6)} olddysso osssssso`, COLOURS);

function drawBall(context, now, before, blend) {
  const from = now.wait > 0 ? { x: before.x, y: now.y } : before;
  const [x, y] = ['x', 'y'].map((axis) => from[axis] + (now[axis] - from[axis]) * blend);
  context.fillStyle = '#ffe68040';
  for (let age = 1; age < 5; age++)
    context.fillRect(
      Math.round(x - age * now.across) - 2,
      Math.round(y - age * now.down) - 2,
      4,
      4,
    );
  ball(context, x - 4, y - 4);
}

defineArcade(breakout, {
  title: 'Breakout',
  size: SIZE,
  accent: '#ff8fb1',
  images: { sky: new URL('assets/sky.svg', import.meta.url) },
  music: new URL('assets/tune.wav', import.meta.url),
  sounds: {
    paddle: { wave: 'triangle', pitch: 220, slideTo: 440, length: 0.1, gain: 0.5 },
    knock: { wave: 'pulse', pitch: 330, length: 0.05, gain: 0.2 },
    break: { wave: 'noise', pitch: 3200, slideTo: 900, length: 0.12 },
  },
  readouts: (state) => ({ bricks: state.bricks.length }),
  labels: {
    goal: 'Break every brick.',
    howToPlay:
      "Steer by mouse, finger or keys, and press to serve.\nThe paddle's ends send the ball wide.\nSteel takes two hits, and high bricks pay more.",
    firstMove: 'Move the paddle, and press to serve',
    action: 'Serve',
    bricks: 'Bricks',
    missDeath: 'Missed the ball',
    roofMedal: 'Over the top',
    roofGoal: 'Get the ball above the bricks.',
    rallyMedal: 'Rally',
    rallyGoal: 'Return one ball 15 times.',
    wallMedal: 'Demolition',
    wallGoal: 'Clear a whole wall.',
  },
  draw(context, state, { images, previous, blend, time, calm, thought, cues, burst }) {
    context.drawImage(images.sky, 0, 0, SIZE.width, SIZE.height);
    for (let y = 0; y < PADDLE.y + 8; y += 8) for (const x of [0, 152]) rail(context, x, y);
    for (let x = 0; x < SIZE.width; x += 16) steel(context, x, 0);
    for (const { x, y, row, hits } of state.bricks) (hits > 1 ? steel : bricks[row])(context, x, y);
    const x = previous.paddle + (state.paddle - previous.paddle) * blend;
    for (const side of [-14, 10])
      flame(context, x + side, PADDLE.y + 5 + (calm ? 0 : (8 * time) % 1));
    paddle(context, x - PADDLE.reach, PADDLE.y);
    if (thought) flame(context, thought.target.x - 2, PADDLE.y - 6);
    drawBall(context, state.ball, previous.ball, blend);
    if (cues.includes('break'))
      burst(state.broken.x + 8, state.broken.y + 4, {
        colors: TONES[state.broken.row],
        gravity: 200,
      });
  },
});
