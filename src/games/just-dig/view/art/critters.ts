/** Nib, the wind-up teeth; Puffin, the horn-beaked fire breather; and Mottle, the spotted mole. */
import type { Vector } from '../../../../graphics/clay.js';
import { mix, type Color } from '../../../../graphics/color.js';
import type { Model, Puppet } from './puppet.js';
import { GOLD, INK, ORANGE, PINK, RED, WHITE } from './stamps.js';

const GUMS = '#ff5c7c';
const FEATHERS = '#4a9dff';
const FUR = '#a977e8';
const CREAM = '#ffeec2';
const STAIN = { stain: true };
const SPOTS: readonly Vector[] = [
  [-9, 15, 0],
  [7, 19, 1],
  [-4, 21, 1],
  [8, 15, -5],
  [-3, 15, -8],
  [5, 10, -8],
  [-7, 9, -6],
  [2, 20, -6],
  [1, 22, 4],
  [8, 14, 5],
  [-5, 6, 7],
];

function buildFeet({ lump }: Puppet, color: Color, step: number): void {
  for (const side of [-1, 1]) {
    lump(color, [side * 5, 1.6 + Math.max(0, step * side) * 2, 2 + step * side * 4], [3.3, 2, 4.2]);
  }
}

export const NIB: Model = {
  skin: GUMS,
  build(puppet, { step = 0, gape = 0, glow = 0, swell = 0 }, frame): void {
    const { lump, eyes } = puppet;
    const gums = mix(GUMS, '#ff3020', glow);
    const jaw = 14 + gape * 6;
    const turn = -gape * 0.4;
    buildFeet(puppet, GOLD, step);
    lump('#70143c', [0, 11 + gape * 3, -2], [8, 5 + gape * 4, 6]);
    lump(gums, [0, 11 + gape * 2, -5], [8, 6 + gape * 3, 4.5]);
    lump(gums, [0, 8, 0.5], [10, 5 + swell * 3, 10], { half: -1 });
    lump(gums, [0, jaw, 0.5], [10.5, 6.5 + swell * 5, 10.5], { half: 1, turn });
    for (let tooth = -3; tooth <= 3; tooth++) {
      const across = Math.sin(tooth * 0.46) * (8.6 + swell * 1.5);
      const forward = Math.cos(tooth * 0.46) * (8.6 + swell * 2.5);
      lump(WHITE, [across, 9.3, forward], [1.9 + swell, 1.9, 1.9 + swell]);
      lump(
        WHITE,
        [across, jaw - 0.6 + (puppet.climb ? 0 : gape * forward * 0.35), forward + 0.5],
        [2 + swell, 2.4, 2 + swell],
      );
    }
    if (swell) lump(gums, [0, 13, -1.5], [10 + swell * 4, 8 + swell * 4, 8 + swell * 3]);
    // The key turns a little with each frame.
    const twist = 0.5 + (frame * Math.PI) / 4;
    lump(GOLD, [0, 13, -11], [1.3, 1.3, 4]);
    for (const side of [-1, 1]) {
      const bow: Vector = [
        side * Math.sin(twist) * 3.2,
        13 + side * Math.cos(twist) * 3.2,
        -14 - swell * 2,
      ];
      lump(GOLD, bow, 2.9);
      lump(gums, [side * 4.4, jaw + 6 + swell * 4, 2], 3.9);
    }
    eyes('open', [4.2, jaw + 6.5 + swell * 4, 3.5]);
  },
};

export const PUFFIN: Model = {
  skin: FEATHERS,
  build(puppet, { step = 0, arms = 0, gape = 0, glow = 0, swell = 0 }): void {
    const { lump, eyes, climb } = puppet;
    const feathers = glow ? mix('#ff5a4a', ORANGE, glow) : FEATHERS;
    lump(feathers, [0, 11 + swell * 2, 0], [10.5 + swell * 2, 9 + swell * 3, 10 + swell * 2]);
    lump(feathers, [0, 18, 1], [8, 7, 7.5]);
    lump(glow ? '#ffdf52' : CREAM, [0, 7, 8 + swell * 2], [7.5, 6, 7], STAIN);
    buildFeet(puppet, ORANGE, step);
    lump(glow ? GOLD : '#2f62d6', [0, 8, -11], [3.5, 2.2, 4.5], { turn: 0.6 });
    for (const side of [-1, 0, 1]) {
      lump(
        glow ? GOLD : RED,
        [side * 2.6, 26 - Math.abs(side) + glow, side * 2 - 1],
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
    eyes('open', [3.8, 20, 4.2]);
    // The beak is a toy horn, whose bell flares as it blows.
    const bell = 4 + gape * 1.8;
    const up = 14 + (climb < 0 ? -gape * 2 : 0);
    lump(ORANGE, [0, 14.5, 11 + swell * 2], [2.3, 2.3, 6]);
    const lip = 16 + swell * 2;
    lump(GOLD, [0, up, lip - 2], [bell - 1, bell - 1, 2]);
    lump(GOLD, [0, up, lip], [bell, bell + 0.5, 1]);
    lump(gape > 0.5 ? WHITE : '#8a2a1e', [0, up, lip + 1], [bell - 1.8, bell - 1.4, 0.6]);
  },
};

export const MOTTLE: Model = {
  skin: FUR,
  build(puppet, { step = 0, arms = 0, gape = 0, glow = 0, swell = 0 }): void {
    const { lump, eyes } = puppet;
    const fur = mix(FUR, '#ff4fb8', glow);
    lump(fur, [0, 12, 0], [10 + swell * 3, 10.5 + swell * 2, 10 + swell * 3]);
    const stretch = 1 + swell * 0.3;
    for (const [across, up, forward] of SPOTS)
      lump(GOLD, [across * stretch, up, forward * stretch], 2.6 + swell * 0.6, STAIN);
    buildFeet(puppet, PINK, step);
    lump(PINK, [0, 5, -11], [1.6, 1.6, 3.5], { turn: 0.5 });
    lump(CREAM, [0, 12, 9 + swell * 3], [5, 3.3, 5.5]);
    lump(INK, [0, 8, 9], [2.6, 1 + gape * 2, 4], STAIN);
    lump(GUMS, [0, 13.8, 14.5 + swell * 3], [2.7, 2.2, 2.4]);
    for (const side of [-1, 1]) {
      const across = side * (10 + swell * 3 + Math.max(0, arms));
      const up = 7.5 + arms * (arms > 0 ? 8 : 3);
      const forward = 5 - step * side * 2.5 - Math.max(0, arms) * 7;
      lump(PINK, [across, up, forward], 3.2);
      for (const claw of [-2.3, 0, 2.3]) {
        lump(
          WHITE,
          [across + claw * side * 0.9, up + (arms > 0.2 ? 3.5 : -3), forward + 2 - claw * 0.7],
          [0.8, 2.2, 0.8],
        );
      }
    }
    eyes('bead', [3.6, 17.5, 6 + swell * 2]);
  },
};
