import type { Color } from '../../../../graphics/color.js';
import { CLEAR, compose, flipX, flipY, grid, outline, plot } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import { DOWN_LEFT, type Heading } from '../../sim/pyramid.js';
import { GREEN, ICE, INK, orb, RED, WHITE } from './colors.js';

export const DISC_FRAMES = 16;
const SHELL = ramp('okmlhw', [INK, '#1c6078', '#2ca8a0', '#48d8b8', '#b0f8d8', '#f8fff0']);

/** A disc is an ammonite's ribbed shell, lying flat. */
export const discSprite = memo((frame: number): Sprite => {
  const whorls = plot(28, 16, (x, y) => {
    const [right, down] = [x - 13.5, (y - 7.5) * 1.75];
    const turn = (Math.atan2(down, right) / (2 * Math.PI) + frame / DISC_FRAMES + 1) % 1;
    // How many whorls in from the edge, which spirals out to the shell's mouth.
    const whorl = (15 - Math.hypot(right, down)) / 7 + (turn - 1) * 0.55;
    if (whorl < 0) return CLEAR;
    if (whorl % 0.95 > 0.66) return 'k';
    if (whorl < 0.7 && (turn * 10) % 1 < 0.3) return 'l';
    return down + right / 2 < 3 ? 'w' : 'h';
  });
  const side = whorls.map((row) => row.replace(/[wh]/g, 'm').replace(/l/g, 'k'));
  const art = compose(28, 19, [
    [side, 0, 3],
    [side, 0, 1],
    [whorls, 0, 0],
  ]);
  return bake(outline(art), SHELL);
});

export const shadowSprite = memo((width: number): Sprite =>
  bake(
    orb(width, width / 2, 0, () => 'k'),
    { k: INK },
  ),
);

/** A top face's shape, `width` pixels wide: all of it, or a rim of so many pixels. */
export const diamondSprite = memo((color: Color, width: number, rim: number): Sprite => {
  const height = 2 * Math.round(width * 0.28);
  const art = plot(width, height, (x, y) => {
    const reach = Math.abs((2 * x + 1) / width - 1) + Math.abs((2 * y + 1) / height - 1);
    return reach <= 1 && reach > 1 - (2 * rim) / height ? '#' : CLEAR;
  });
  return bake(art, { '#': color });
});

/** A top face in red dashes, crossed out. */
export const missingRockSprite = memo((): Sprite => {
  const art = plot(40, 22, (x, y) => {
    const [out, down] = [Math.abs(x - 19.5) / 20, Math.abs(y - 10.5) / 11];
    const isDash = out + down <= 1 && out + down > 0.82 && (out * 20) % 7 < 5;
    return isDash || (out + down < 0.55 && Math.abs(out - down) < 0.1) ? '#' : CLEAR;
  });
  return bake(outline(art), { '#': '#ff5060', o: INK });
});

const ARROW = grid(`
  ...wwwwww
  ....wwwww
  ....wwwww
  ...wwwwww
  ..wwwwwww
  .wwwww..w
  wwwww....
  .www.....
  ..w......
`);

export const arrowSprite = memo((heading: Heading): Sprite => {
  const art = heading % 2 ? ARROW : flipX(ARROW);
  return bake(outline(heading < DOWN_LEFT ? art : flipY(art)), { w: WHITE, o: INK });
});

const CURSE = grid(`
  .#####..rr..#.#...####...#####..rr
  ##...##.rr.#####.##..##.##...##.rr
  #..##.#.rr..#.#......##.#..##.#.rr
  #.#.#.#.rr..#.#....###..#.#.#.#.rr
  #..####.rr.#####...##...#..####.rr
  ##..........#.#.........##........
  .#####..rr..#.#....##....#####..rr
`);

const SIGNS = {
  curse: () =>
    compose(46, 21, [
      [orb(46, 17, 0, () => 'w'), 0, 0],
      [grid('wwwww .wwww ..www ..ww. ..w..'), 20, 16],
      [CURSE, 6, 5],
    ]),
  warning: () =>
    compose(14, 13, [
      [plot(14, 13, (x, y) => (Math.abs(x - 6.5) < y / 2 + 1 ? 'r' : CLEAR)), 0, 0],
      [grid('ww ww ww ww ww .. ww ww'), 6, 4],
    ]),
  cure: () =>
    grid(
      '...ggg... ...gwg... ...gwg... ggggwgggg gwwwwwwwg ggggwgggg ...gwg... ...gwg... ...ggg...',
    ),
  frost: () =>
    grid(`
      .w....................w.
      .wi..................wi.
      wwi..w...........w...wii
      wiii.wi....w....wii.wwii
      wiiiwwii..wii..wwiiwwiii
      .iiiwiiiiwwiiiwwiiiiiii.
    `),
};

export const signSprite = memo((name: keyof typeof SIGNS): Sprite =>
  bake(outline(SIGNS[name]()), {
    '#': INK,
    o: INK,
    w: WHITE,
    r: RED,
    g: GREEN,
    i: ICE,
  }),
);
