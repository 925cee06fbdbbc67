/** What each frame of each action looks like, whichever way it faces. */
import { times } from '../../../../core/math.js';
import type { EYES, MARKS } from './stamps.js';

export interface Pose {
  /** From 0 to 1 it flattens and widens; below 0 it stretches. */
  readonly squash?: number;
  /** Pixels forward for each pixel up. */
  readonly lean?: number;
  /** Pixels off the ground, and pixels toward what it faces. */
  readonly lift?: number;
  readonly lunge?: number;
  /** From -1 to 1: which foot leads, and how high the arms are. */
  readonly step?: number;
  readonly arms?: number;
  /** From 0 to 1: the mouth, the air inside, the heat of an attack, and a wash of white. */
  readonly gape?: number;
  readonly swell?: number;
  readonly glow?: number;
  readonly flash?: number;
  readonly eyes?: keyof typeof EYES;
  readonly mark?: keyof typeof MARKS;
  readonly tool?: 'drill' | 'pump';
  /** The height in pixels of the earth heaped around it. */
  readonly mound?: number;
  /** Only shreds are left, this many pixels from the centre. */
  readonly burst?: number;
}

/** For each part of a pose, one value for the whole clip or one for each frame. */
export type Clip = { readonly [Part in keyof Pose]: Pose[Part] | readonly Pose[Part][] };
export type Clips = Readonly<Record<string, Clip>>;

export function posesOf(clip: Clip): Pose[] {
  const tracks = Object.entries(clip);
  const length = Math.max(...tracks.map(([, track]) => (Array.isArray(track) ? track.length : 1)));
  return times(length, (frame) =>
    Object.fromEntries(
      tracks.map(([part, track]) => [part, Array.isArray(track) ? track[frame] : track]),
    ),
  );
}

const idle: Clip = { squash: [0, 0.04, 0.07, 0.03], arms: [0, -0.1, -0.2, -0.1] };
const walk: Clip = {
  step: [1, 0, -1, 0],
  lift: [0, 1, 0, 1],
  squash: [0.05, -0.03, 0.05, -0.03],
  lean: 0.08,
};

export const DIGGER_CLIPS: Clips = {
  idle,
  walk,
  dig: {
    tool: 'drill',
    eyes: 'set',
    mark: 'crumb',
    lean: 0.12,
    step: [1, 0, -1, 0],
    lunge: [0, 1, -1, 1],
    squash: [0.08, 0.03, 0.08, 0.03],
  },
  pump: {
    tool: 'pump',
    eyes: ['set', 'set', 'wince', 'set'],
    arms: [1, 0.3, -0.6, 0],
    squash: [-0.07, 0.03, 0.18, 0.08],
    lean: [-0.12, 0, 0.12, 0],
  },
  hurt: {
    eyes: ['wince', 'wince', 'wince', 'wince', 'shut'],
    mark: 'star',
    gape: 1,
    flash: [0.6],
    lift: [1, 5, 3],
    lean: [-0.2, -0.4, -0.5, -0.3, -0.35],
    squash: [-0.1, -0.05, 0, 0.22, 0.14],
    arms: [1, 1, 0.5, -1, -1],
    step: [0, 1, -1],
  },
  respawn: {
    mark: 'air',
    eyes: ['shut', 'shut', 'shut', 'wince'],
    flash: [0.9, 0.7, 0.5, 0.2],
    swell: [-1.1, -0.6, -0.2],
    squash: [0, -0.1, -0.15, 0.2, 0],
    lift: [3, 5, 3],
    arms: [1, 1, 1],
  },
  cheer: {
    eyes: 'happy',
    gape: 1,
    mark: 'star',
    arms: [0.3, 1, 1.2, 1],
    lift: [0, 3, 5, 2],
    squash: [0.15, -0.1, 0, -0.04],
    step: [0, 1, -1, 0],
  },
};

const CRITTER_CLIPS: Clips = {
  idle: { ...idle, gape: [0.1, 0.15, 0.25, 0.15] },
  walk: { ...walk, gape: [0, 0.3, 0, 0.3] },
  windup: { eyes: 'angry', mark: 'alert' },
  attack: { eyes: 'angry' },
  recover: {
    eyes: 'dizzy',
    mark: 'sweat',
    arms: -1,
    gape: [0.3, 0.15, 0.3, 0.1],
    squash: [0.24, 0.17, 0.2, 0.1],
    lean: [0.2, -0.1, 0.15, 0],
  },
  inflate: {
    eyes: 'wide',
    swell: [0.15, 0.3, 0.47, 0.65, 0.82, 1],
    flash: [0, 0, 0.05, 0.1, 0.2, 0.3],
    arms: [0.3, 0.7, 0.4, 0.9, 0.6, 1],
    step: [1, -1, 1, -1, 1, -1],
  },
  deflate: {
    eyes: 'dizzy',
    mark: 'air',
    gape: 0.2,
    arms: -0.5,
    swell: [0.05, 0.2, 0.37, 0.55, 0.72, 0.9],
    squash: [0.15, 0.04, 0.12, 0.02, 0.1, 0],
    lean: [0.1, -0.1, 0.1, -0.1, 0.1, -0.1],
  },
  pop: { eyes: 'wince', swell: 1.2, flash: [0.7], arms: 1, burst: [0, 14, 18, 21, 23] },
  crushed: {
    eyes: ['wide', 'out', 'out', 'out'],
    mark: 'star',
    arms: -1,
    gape: 0.2,
    squash: [0.35, 0.55, 0.64, 0.58],
  },
};

export const NIB_CLIPS: Clips = {
  ...CRITTER_CLIPS,
  windup: {
    ...CRITTER_CLIPS.windup,
    gape: [0.8, 1, 0.85, 1.1],
    lean: [-0.2, -0.28, -0.25, -0.35],
    lift: [1, 2, 2, 3],
    squash: -0.1,
    step: [1, -1, 1, -1],
    glow: [0.3, 0.6, 0.4, 1],
  },
  attack: {
    eyes: ['angry', 'wince', 'angry'],
    gape: [1, 0, 0.1],
    lunge: [5, 11, 7],
    lean: 0.2,
    squash: [0, 0.18, 0.08],
    step: -1,
  },
};

export const PUFFIN_CLIPS: Clips = {
  ...CRITTER_CLIPS,
  windup: {
    ...CRITTER_CLIPS.windup,
    swell: [0.15, 0.22, 0.3, 0.36, 0.42],
    glow: [0.5, 0.65, 0.8, 0.9, 1],
    lean: -0.15,
    arms: [0.7, 1, 0.7, 1, 1.2],
  },
  attack: {
    eyes: 'wince',
    gape: [1, 0.85, 1.1, 0.9],
    glow: [1, 0.8, 0.7, 0.5],
    lean: 0.2,
    lunge: [-2, -1, -2, -1],
    squash: [0.05, 0.12, 0.08, 0.15],
    arms: [1, 0.4, 1, 0.4],
  },
};

export const MOTTLE_CLIPS: Clips = {
  ...CRITTER_CLIPS,
  windup: {
    ...CRITTER_CLIPS.windup,
    arms: [1.2, 0.6, 1.2, 0.6],
    step: [1, -1, 1, -1],
    squash: [-0.1, 0.05, -0.12, 0.1],
    glow: [0.5, 0.7, 0.8, 1],
    mound: [2, 3, 3, 4],
  },
  attack: {
    eyes: 'angry',
    mark: 'crumb',
    gape: 1,
    arms: 1.3,
    lift: [-12, -4, 6, 3],
    squash: [-0.15, -0.2, -0.15, 0],
    mound: [8, 7, 4, 3],
    glow: 0.6,
  },
  burrow: {
    eyes: 'wince',
    mark: 'crumb',
    arms: [1.3, 0.9, 0.4, 0.9],
    step: [1, 0, -1, 0],
    lift: [-3, -5, -7, -5],
    lean: [0.2, 0.35, 0.45, 0.3],
    mound: [5, 6, 7, 6],
  },
};
