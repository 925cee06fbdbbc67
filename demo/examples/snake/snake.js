import { defineArcade, sprite } from 'arcade-elements/kit';
import { SIDE, snake } from './rules.js';

const TILE = 12;
const EDGE = 8;
const SIZE = SIDE * TILE + 2 * EDGE;

const apple = sprite(
  '......ogg... .....oogGo.. ..oooo.ooo.. .orrrrorrro. orwwrrrrrrRo orwrrrrrrrRo orrrrrrrrrRo orrrrrrrrRRo .orrrrrrRRo. ..oRRRRRRo.. ...oooooo...',
  { o: '#3a1020', r: '#f5384f', R: '#b01c40', w: '#ffd0d0', g: '#a5e857', G: '#4c9c3c' },
);
const bush = sprite('.llll.ll llmmmlmm lmmmmmmd mmmmmmdd mdmmdmdd ddmddddk dddkddkk kkkkkkkk', {
  l: '#4c9c50',
  m: '#2f7844',
  d: '#1f583c',
  k: '#153a30',
});
const tuft = sprite('.l..l l.dl. .d.d.', { l: '#8fd060', d: '#4f9c48' });

const middleOf = ({ x, y }) => ({ x: EDGE + (x + 0.5) * TILE, y: EDGE + (y + 0.5) * TILE });

function drawGarden(context) {
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y] = [EDGE + (at % SIDE) * TILE, EDGE + Math.floor(at / SIDE) * TILE];
    context.fillStyle = (at + Math.floor(at / SIDE)) % 2 ? '#6cb852' : '#74c058';
    context.fillRect(x, y, TILE, TILE);
    const luck = (at * at * 7 + at * 3) % 31;
    if (luck < 6) tuft(context, x + luck + 1, y + (at % 7));
  }
  for (let along = 0; along < SIZE; along += EDGE)
    for (const side of [0, SIZE - EDGE]) {
      bush(context, along, side);
      bush(context, side, along);
    }
}

/** A point every two pixels, from head to tail, so that it glides from cell to cell. */
function spineOf({ body, tail, wait, stride }, blend) {
  const cells = [...body, tail].map(middleOf);
  const behind = stride > 20 ? 0 : Math.max(wait - blend, 0) / stride;
  return Array.from({ length: 6 * body.length - 5 }, (_, index) => {
    const along = behind + index / 6;
    const [from, to] = [cells[Math.floor(along)], cells[Math.ceil(along)]];
    return { x: from.x + (to.x - from.x) * (along % 1), y: from.y + (to.y - from.y) * (along % 1) };
  });
}

function dot(context, colour, { x, y }, radius, lift = 0) {
  context.fillStyle = colour;
  const [left, top] = [Math.round(x) - radius, Math.round(y) - radius - lift];
  context.fillRect(left + 1, top, 2 * radius - 2, 2 * radius);
  context.fillRect(left, top + 1, 2 * radius, 2 * radius - 2);
}

function drawSnake(context, spine, time) {
  const girth = (index) => Math.min(index < 3 ? 5 : 4, 2 + ((spine.length - index) >> 2));
  spine.forEach((point, index) => dot(context, '#4f9c48', point, girth(index) + 1, -2));
  spine.forEach((point, index) => dot(context, '#1c1840', point, girth(index) + 1));
  spine.forEach((point, index) =>
    dot(context, index % 6 > 3 ? '#ffd23f' : '#4858d8', point, girth(index)),
  );
  spine.forEach(
    (point, index) => index % 6 < 3 && dot(context, '#7c94ff', point, girth(index) - 2, 1),
  );
  const [head, neck] = spine;
  const [ahead, down] = [(head.x - neck.x) / 2, (head.y - neck.y) / 2];
  const on = (forward, aside) => ({
    x: head.x + ahead * forward - down * aside,
    y: head.y + down * forward + ahead * aside,
  });
  if (time % 1.5 < 0.3) dot(context, '#f5384f', on(7, 0), 1.5);
  for (const side of [-3, 3]) {
    dot(context, '#fff', on(0, side), 2.5);
    dot(context, '#1c1840', on(1, side), 1.5);
  }
}

defineArcade(snake, {
  title: 'Snake',
  size: { width: SIZE, height: SIZE },
  accent: '#a5e857',
  pad: 'directions',
  readouts: ({ body }) => ({ length: body.length }),
  sounds: { eat: { wave: 'noise', pitch: 2400, slideTo: 700, length: 0.09 } },
  labels: {
    goal: 'Eat apples. Mind your tail.',
    howToPlay: 'Each apple makes you longer.\nEach level is quicker, and pays more.',
    length: 'Length',
    wallDeath: 'Ran into the hedge',
    tailDeath: 'Bit your own tail',
    appleMedal: 'First bite',
    appleGoal: 'Eat an apple.',
    longMedal: 'Garden hose',
    longGoal: 'Grow to a length of 20.',
    giantMedal: 'Python',
    giantGoal: 'Grow to a length of 50.',
  },
  draw(context, state, { blend, time, calm, thought, cues, burst }) {
    drawGarden(context);
    const fruit = middleOf(state.apple);
    if (thought) dot(context, '#ffffff70', fruit, 9);
    apple(context, fruit.x - 6, fruit.y - 6 + (calm ? 0 : Math.sin(5 * time)));
    const spine = spineOf(state, blend);
    drawSnake(context, spine, time);
    if (cues.includes('eat')) burst(spine[0].x, spine[0].y, { colors: ['#f5384f', '#fff3c4'] });
  },
});
