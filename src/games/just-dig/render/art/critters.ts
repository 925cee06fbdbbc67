/** Nib, the wind-up teeth; Puffin, the horn-beaked fire breather; and Mottle, the spotted mole. */
import type { Vector } from '../../../../graphics/shape-canvas.js';
import { mix, type Color } from '../../../../graphics/color.js';
import { flipY, grid } from '../../../../graphics/grid.js';
import type { Model, Puppet } from './puppet.js';
import { GOLD, INK, ORANGE, PINK, RED, WHITE } from './stamps.js';

const GUMS = '#ff5c7c';
const FEATHERS = '#55b0ff';
const FUR = '#b07cf7';
const CREAM = '#ffeec2';
const THROAT = '#4a0c30';
const FANG = grid('wwww wwww .ww. .ww.');
const STAIN = { stain: true };
const SPOTS: readonly Vector[] = [
  [-10, 16, -3],
  [10, 17, 0],
  [1, 25, 2],
  [-5, 22, -6],
  [-7, 9, -8],
];

function buildFeet({ lump }: Puppet, color: Color, step: number): void {
  for (const side of [-1, 1]) {
    lump(color, [side * 5, 1.6 + Math.max(0, step * side) * 2, 2 + step * side * 4], [3.3, 2, 4.2]);
  }
}

export const NIB: Model = {
  color: GUMS,
  build(puppet, { step = 0, gape = 0, glow = 0, swell = 0 }, frame): void {
    const { lump, eyes } = puppet;
    const gums = mix(GUMS, '#ff3020', glow);
    const girth = 11.5 + swell * 2.5;
    const jaw = 11.5 + gape * 3.5;
    const brow = jaw + 9.5 + gape * 0.5 + swell * 3;
    buildFeet(puppet, GOLD, step);
    lump(gums, [0, 13 + gape, 0], [girth + gape, 10.5 + gape * 2 + swell * 3, girth]);
    lump(THROAT, [0, 9.5 + gape * 2, girth - 3], [9.5, 3.8 + gape * 3.5, 10], STAIN);
    // A few big fangs still read as teeth on a phone, where a full row blurs into a stripe.
    for (const angle of [-0.55, 0, 0.55]) {
      const [across, forward] = [Math.sin(angle), Math.cos(angle)];
      puppet.stamp(FANG, [across * (girth - 1), jaw - 0.5 + gape * 1.5, forward * (girth - 2)]);
      if (angle && gape > 0.5) puppet.stamp(flipY(FANG), [across * 7, 7, girth - 4]);
    }
    // The key turns a little with each frame.
    const bow = 1.5 + Math.abs(Math.cos((frame * Math.PI) / 4)) * 1.7;
    lump(GOLD, [0, 14, -girth - 1], [1.3, 1.3, 3]);
    for (const side of [-1, 1]) {
      lump(GOLD, [0, 14 + side * bow, -girth - 4.5], 2.6);
      lump(gums, [side * 4.6, brow, 3], 4.8);
    }
    eyes('open', [4.4, brow, 4.5]);
  },
};

export const PUFFIN: Model = {
  color: FEATHERS,
  build(puppet, { step = 0, arms = 0, gape = 0, glow = 0, swell = 0 }): void {
    const { lump, eyes, climb } = puppet;
    const feathers = glow ? mix('#ff5a4a', ORANGE, glow) : FEATHERS;
    lump(feathers, [0, 11 + swell * 2, 0], [10.5 + swell * 2, 9 + swell * 3, 10 + swell * 2]);
    lump(feathers, [0, 18, 1], [9, 8, 8.5]);
    lump(glow ? '#ffdf52' : CREAM, [0, 7, 8 + swell * 2], [7.5, 6, 7], STAIN);
    buildFeet(puppet, ORANGE, step);
    lump(glow ? GOLD : '#2f62d6', [0, 8, -11], [3.5, 2.2, 4.5], { turn: 0.6 });
    for (const side of [-1, 0, 1]) {
      lump(
        glow ? GOLD : RED,
        [side * 2.6, 27 - Math.abs(side) + glow, side * 2 - 1],
        [1.7, 3 + glow, 1.9],
      );
      if (side)
        lump(
          glow ? RED : '#2f62d6',
          [side * (11 + swell * 2 + Math.max(0, arms)), 10 + arms * 5, -1 - step * side * 2],
          [2.6, 4.5, 4],
          { turn: 0.5 + arms },
        );
    }
    eyes('open', [4.2, 20.5, 4.2]);
    // The beak is a toy horn, whose bell flares as it blows.
    const bell = 4 + gape * 1.8;
    const up = climb > 0 ? 11 + gape * 2 : 12.5 + climb * gape * 2;
    const lip = 16 + swell * 2;
    lump(ORANGE, [0, 13, lip - 5], [2.3, 2.3, 6]);
    lump(GOLD, [0, up, lip - 2], [bell - 1, bell - 1, 2]);
    lump(GOLD, [0, up, lip], [bell, bell + 0.5, 1]);
    lump(gape > 0.5 ? WHITE : '#8a2a1e', [0, up, lip + 1], [bell - 1.8, bell - 1.4, 0.6]);
  },
};

export const MOTTLE: Model = {
  color: FUR,
  build(puppet, { step = 0, arms = 0, gape = 0, glow = 0, swell = 0 }): void {
    const { lump, eyes } = puppet;
    const fur = mix(FUR, '#ff4fb8', glow * 0.6);
    lump(fur, [0, 13, 0], [11.5 + swell * 2, 12 + swell * 2, 11.5 + swell * 2]);
    const stretch = 1 + swell * 0.2;
    for (const [across, up, forward] of SPOTS)
      lump(GOLD, [across * stretch, up, forward * stretch], 3.6 + swell * 0.6, STAIN);
    buildFeet(puppet, PINK, step);
    lump(PINK, [0, 6, -12], [1.6, 1.6, 3.5], { turn: 0.5 });
    lump(CREAM, [0, 10.5, 10 + swell * 3], [5.5, 4, 5.5]);
    lump(INK, [0, 6, 9], [2.6, gape * 3, 4], STAIN);
    lump(GUMS, [0, 12.3, 15.5 + swell * 3], [3.2, 2.6, 2.8]);
    for (const side of [-1, 1]) {
      const across = side * (10 + swell * 3 + Math.max(0, arms));
      const up = 7.5 + arms * (arms > 0 ? 8 : 3);
      const forward = 5 - step * side * 2.5 - Math.max(0, arms) * 7;
      lump(PINK, [across, up, forward], 3.3);
      // The claws come out only when it digs.
      for (const claw of arms > 0.2 ? [-2, 2] : [])
        lump(WHITE, [across + claw * side, up + 4, forward + 2 - claw * 0.7], [1.1, 2.6, 1.1]);
    }
    eyes('open', [4.3, 18.5, 6 + swell * 2]);
  },
};
