/** The large shapes pressed into the dirt. Each says whether a pixel, from its centre, is part of it. */
export type Fossil = (x: number, y: number) => boolean;

export const FOSSIL_SIZE = 44;

const round =
  (isSolid: (radius: number, angle: number) => boolean): Fossil =>
  (x, y) =>
    isSolid(Math.hypot(x, y), Math.atan2(y, x));

/** For a shape that is the same on both sides of its length. */
const slanted =
  (isSolid: (along: number, aside: number) => boolean): Fossil =>
  (x, y) =>
    isSolid(0.8 * x - 0.6 * y, Math.abs(0.6 * x + 0.8 * y));

export const shell = round((radius, angle) => {
  const whorl = Math.sqrt(radius) - angle / (2 * Math.PI);
  return whorl < 3.85 && (whorl + 0.15) % 1 > 0.22 && (radius < 7 || Math.cos(14 * angle) < 0.8);
});

export const bone = slanted(
  (along, aside) =>
    (Math.abs(along) < 14 && aside < 3) || Math.hypot(Math.abs(along) - 15, aside - 3.5) < 4.2,
);

export const lemonSlice = round((radius, angle) => {
  const turned = angle + 0.5;
  const isFlesh = radius < 14 && radius * Math.abs(Math.sin(5 * turned)) > 3.5;
  return Math.sin(turned) > 0 && radius < 19 && (radius > 15.5 || isFlesh);
});

export const bottle = slanted((along, aside) => {
  const girth = Math.max(2.5, Math.min(7, 7 - (along - 2) / 2));
  const isSeam = [-12, -3, 16].some((seam) => Math.abs(along - seam) < 0.8);
  return Math.abs(along) < 20 && aside < girth && !isSeam;
});

export const mooncake = round((radius, angle) => {
  const petal = 3 + 6 * Math.abs(Math.cos(2 * angle));
  const isStamped = Math.abs(radius - 12) < 0.8 || Math.abs(radius - petal) < 1;
  return radius < 15 + 2 * Math.abs(Math.cos(6 * angle)) && !isStamped;
});

export const crescent: Fossil = (x, y) => Math.hypot(x, y) < 15 && Math.hypot(x - 7, y + 4) > 12;
