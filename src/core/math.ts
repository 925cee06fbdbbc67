export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** As `Array.from({ length })`, but several times quicker: a bot may observe a whole board on every tick. */
export function times<Item>(length: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index + 1 <= length; index++) items.push(make(index));
  return items;
}

/** The natural logarithm of a positive number. Unlike `Math.log`, it is the same in every engine. */
export function logarithm(value: number): number {
  let doublings = 0;
  for (; value > 1.5; value /= 2) doublings++;
  for (; value < 0.75; value *= 2) doublings--;
  // ln x = 2 (z + z^3 / 3 + z^5 / 5 + ...), where z = (x - 1) / (x + 1).
  const z = (value - 1) / (value + 1);
  let sum = 0;
  for (let odd = 19; odd > 0; odd -= 2) sum = sum * z * z + 1 / odd;
  return 2 * z * sum + doublings * Math.LN2;
}
