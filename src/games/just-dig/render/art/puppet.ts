/** Poses a model and turns it to face a direction, so that one model gives all four views. */
import { UP, dx, dy, type Direction } from '../../../../core/direction.js';
import {
  createShapeCanvas,
  type ShapeOptions,
  type Vector,
} from '../../../../graphics/shape-canvas.js';
import { mix, type Color } from '../../../../graphics/color.js';
import { flipX, type Grid } from '../../../../graphics/grid.js';
import type { Sprite } from '../../../../graphics/sprite.js';
import type { Pose } from './poses.js';
import { EYES, INK, MARKS, PALETTE, WHITE } from './stamps.js';

/** Places and radii are across the body, up from its feet and forward. A `turn` dips the front. */
export interface Puppet {
  /** 1 when it faces up the screen, -1 when down, otherwise 0. */
  readonly climb: number;
  lump(color: Color, place: Vector, radii: Vector | number, finish?: ShapeOptions): void;
  stamp(art: Grid, place: Vector): void;
  eyes(usual: keyof typeof EYES, place: Vector): void;
}

export interface Model {
  /** Of its shreds. */
  readonly color: Color;
  /** Going up, it turns its back. The others look up, so that their face still shows. */
  readonly showsBack?: boolean;
  build(puppet: Puppet, pose: Pose, frame: number): void;
}

const SIZE = 60;
/** Pixels from the cell's centre down to the feet. */
const GROUND = 14;
/** In radians. Short of a full profile, so that the face still shows. */
const SIDE_VIEW = 0.95;
/** The view is from a little above: nearer things sit lower by this much a pixel. */
const TILT = 0.12;
/** Looking up, nearer things sit higher instead. */
const UPWARD_TILT = -0.2;
const EARTH = '#b9794a';

export function bakePose(model: Model, pose: Pose, facing: Direction, frame: number): Sprite {
  const { squash = 0, lean = 0, lift = 0, lunge = 0, swell = 0, flash = 0, mound, burst } = pose;
  const shapes = createShapeCanvas(SIZE, mound ? GROUND + 1 : SIZE);
  const isFromBehind = facing === UP && model.showsBack;
  const yaw = dx(facing) ? SIDE_VIEW : isFromBehind ? Math.PI : 0;
  const tilt = facing === UP && !isFromBehind ? UPWARD_TILT : TILT;
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  const mirror = dx(facing) || 1;
  const scale = 1 + swell * 0.3;
  const wide = scale * (1 + squash * 0.55);
  const tall = scale * (1 - squash);

  function project([across, up, forward]: Vector): Vector {
    const ahead = forward + (up - 6) * lean;
    const near = (ahead * cos - across * sin) * wide;
    return [
      (across * cos + ahead * sin) * wide * mirror + lunge * dx(facing),
      GROUND * scale - up * tall - lift + near * tilt * (1 - squash) + lunge * dy(facing),
      near,
    ];
  }

  const puppet: Puppet = {
    climb: -dy(facing),
    lump(color, place, radii, finish = {}): void {
      const [across, up, forward] = typeof radii === 'number' ? [radii, radii, radii] : radii;
      shapes.lump(
        flash ? mix(color, WHITE, flash) : color,
        project(place),
        [
          Math.hypot(across * cos, forward * sin) * wide,
          up * tall,
          Math.hypot(across * sin, forward * cos) * wide,
        ],
        { ...finish, turn: ((finish.turn ?? 0) + lean / 2) * dx(facing) },
      );
    },
    stamp(art, place): void {
      const [x, y] = project(place);
      shapes.stamp(art, PALETTE, x, y);
    },
    eyes(usual, [across, up, forward]): void {
      if (isFromBehind) return;
      const eye = EYES[pose.eyes ?? (facing === UP ? 'raised' : usual)];
      for (const side of [-1, 1]) {
        const [x, y] = project([
          across * side,
          up,
          forward + (dx(facing) ? side * across * 0.35 - 1.3 : 0),
        ]);
        // In a side view the eyes keep apart, and the calm ones both look ahead.
        const flipped = (dx(facing) && !pose.eyes ? -mirror : side * mirror) > 0;
        shapes.stamp(flipped ? flipX(eye) : eye, PALETTE, x, y);
      }
    },
  };

  function drawShreds(radius: number): void {
    const size = 6 - radius / 5.5;
    if (radius < 20) shapes.lump(WHITE, [0, 0, 0], [22 - radius * 1.1, 22 - radius * 1.1, 1]);
    for (let shred = 0; shred < 12; shred++) {
      const turn = (shred * Math.PI) / 6 + facing;
      const away = radius * (shred % 2 ? 0.8 : 1);
      const centre: Vector = [Math.cos(turn) * away, Math.sin(turn) * away, 0];
      if (shred % 2)
        shapes.stamp(MARKS[radius < 20 ? 'star' : 'crumb'], PALETTE, centre[0], centre[1]);
      else shapes.lump(model.color, centre, [size * 1.4, size * 0.8, 3], { turn: turn + frame });
    }
  }

  function drawMark(mark: keyof typeof MARKS): void {
    const beat = frame % 2;
    const top = GROUND - 24 * tall;
    const stamp = (x: number, y: number): void => shapes.stamp(MARKS[mark], PALETTE, x * mirror, y);
    if (mark === 'alert') return stamp(16, top - 4 - beat);
    if (mark === 'sweat') return stamp(-13, top + frame * 2);
    for (const side of [-1, 1]) {
      const spread = side * (10 + (frame % 3) * 3);
      if (mark !== 'crumb') stamp(spread + side * 4 * scale, top + side * (beat * 6 - 3));
      else if (mound) stamp(spread, 4 - beat * 5 + side * 2);
      else if (dx(facing)) stamp(17 - beat * 3, 5 + spread / 2);
      else stamp(spread * 0.7, dy(facing) * (17 - beat * 3));
    }
  }

  if (burst) drawShreds(burst);
  else model.build(puppet, pose, frame);
  if (mound) {
    shapes.lump(EARTH, [0, GROUND + 1, 20], [13, mound + 1, 4]);
    for (const x of [-13, -8, -3, 3, 8, 13]) {
      const height = mound * (1 - Math.abs(x) / 14) * (x % 2 ? 0.9 : 0.4);
      shapes.lump(EARTH, [x, GROUND - 1 - height, 26], [2.8, 2.3, 2]);
    }
  }
  if (pose.mark) drawMark(pose.mark);
  return shapes.bake(INK);
}
