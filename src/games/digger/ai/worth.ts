/** What the expert cares about, in points. */
export const WORTH = {
  // Earned along a plan, on top of its score.
  /** An emerald brings the end of the level nearer. */
  emerald: 100,
  streak: 250,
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
  /** For each emerald of a streak that can still be completed. */
  streakSoFar: 60,
  gold: 380,
  /** A loose bag that will break. */
  goldToCome: 280,
  /** With the bonus mode that it brings. */
  cherry: 2200,
  /** When only a few monsters are still to come before it. It outweighs clearing the level. */
  cherryToCome: 600,
  bonusTick: 4,
  /** The share of its points that the nearest monster is worth in bonus mode. */
  prey: 0.8,
  loadedCannon: 180,
  /** Times the square of how many cells too near a monster is. */
  crowding: -70,
  levelCleared: 550,
} as const;
