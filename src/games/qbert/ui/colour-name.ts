/** Each name holds up to this hue, in degrees. */
const HUES = [
  [14, 'colourRed'],
  [40, 'colourOrange'],
  [68, 'colourYellow'],
  [165, 'colourGreen'],
  [198, 'colourCyan'],
  [252, 'colourBlue'],
  [295, 'colourPurple'],
  [348, 'colourPink'],
] as const;
/** Of 255: channels closer than this show no hue, and then are white above `BRIGHT`. */
const LEAST_CHROMA = 60;
const BRIGHT = 200;

/** The label that names a `#rrggbb` colour, for those who cannot see it. */
export function colourLabel(colour: string): string {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const [red, green, blue] = channels;
  const brightest = Math.max(...channels);
  if (brightest - Math.min(...channels) < LEAST_CHROMA)
    return brightest > BRIGHT ? 'colourWhite' : 'colourGrey';
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return HUES.find(([upTo]) => hue < upTo)?.[1] ?? 'colourRed';
}
