import type { Color } from '../../../../graphics/color.js';
import { CLEAR, compose, grid, outline, plot } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, type Sprite } from '../../../../graphics/sprite.js';
import { ICE, INK, orb, skin, WHITE } from './ink.js';

export const DISC_FRAMES = 8;

/** A disc is an ammonite's shell, lying flat. */
export const discSprite = memo((frame: number): Sprite => {
  const shell = orb(26, 13, 0, (x, y) => {
    const [right, down] = [x - 12.5, (y - 6) * 2];
    const turn = Math.atan2(down, right) / (2 * Math.PI) + frame / DISC_FRAMES + 1;
    const whorl = (Math.hypot(right, down) / 7 + turn) % 1;
    return whorl < 0.3 ? 'a' : (turn * 4) % 1 < 0.5 ? 'y' : 'l';
  });
  const rim = orb(26, 13, 0, (x) => ((x + frame) % 4 < 2 ? 'e' : 'a'));
  const art = compose(26, 16, [
    [rim, 0, 3],
    [shell, 0, 0],
  ]);
  return bake(outline(art), skin('#ffc858', '#f0609c'));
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

/** A striped top face, which cannot be taken for a cube's own colour. */
export const stripesSprite = memo((color: Color): Sprite => {
  const art = plot(40, 22, (x, y) => {
    const reach = Math.abs(x - 19.5) / 20 + Math.abs(y - 10.5) / 11;
    return reach <= 1 && (reach > 0.82 || (x + 2 * y) % 8 < 5) ? '#' : CLEAR;
  });
  return bake(art, { '#': color });
});

const TOUR_MARKS = {
  stomp: grid('.####. ###### ###### ###### ###### .####.'),
  pass: grid(
    '...####... .########. .##....##. ##......## ##......## ##......## ##......## .##....##. .########. ...####...',
  ),
  falling: grid('##.. ###. .##. .### ..##'),
  rising: grid('..## .### .##. ###. ##..'),
};

export const tourSprite = memo((mark: keyof typeof TOUR_MARKS, color: Color): Sprite =>
  bake(outline(TOUR_MARKS[mark]), { '#': color, o: INK }),
);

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
    r: '#f02c48',
    g: '#30d070',
    i: ICE,
  }),
);
