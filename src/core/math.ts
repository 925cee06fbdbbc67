export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
