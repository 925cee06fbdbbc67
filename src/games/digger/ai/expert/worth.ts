/** What the expert cares about, in points. */
export const WORTH = {
  // Earned along a plan, on top of its score.
  /** An emerald brings the end of the level nearer. */
  emerald: 100,
  streak: 600,
  /** The share of `crowding` that is charged on every leg. */
  closeCall: 0.3,
  /** These four keep it from dithering. */
  reversal: -40,
  turn: -3,
  standing: -12,
  /** For each leg that keeps to the old plan. */
  loyalty: 8,

  // In prospect where a plan ends. Each is less than the prize, so that taking beats hovering.
  nextEmerald: 125,
  /** A streak that can be begun or finished, and each emerald of it that is in hand. */
  streakToCome: 450,
  streakSoFar: 40,
  gold: 380,
  /** A loose bag that will break. */
  goldToCome: 280,
  /** With the bonus mode that it brings. */
  cherry: 2200,
  /** When only a few monsters are still to come before it. */
  cherryToCome: 600,
  bonusTick: 4,
  /** The share of its points that the nearest monster is worth in bonus mode. */
  prey: 0.8,
  loadedCannon: 180,
  /** Times the square of how many cells too near a monster is. */
  crowding: -70,
  /** Unless that gives up a cherry to come. */
  levelCleared: 550,
} as const;
