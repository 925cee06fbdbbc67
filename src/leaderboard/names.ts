/** In UTF-16 units: room for 24 of the longest emoji. Normalising a far longer text can take seconds. */
export const LONGEST_INPUT = 400;

/** A name with its spaces and accents in one form. Empty for one that is too long to look at. */
export function tidyName(given: string): string {
  if (given.length > LONGEST_INPUT) return '';
  return given
    .replace(/[\s\u200b]+/g, ' ')
    .trim()
    .normalize();
}

export function isSameName(one: string, other: string): boolean {
  // Through upper case, so that ß matches SS, and a final sigma any other.
  const fold = (name: string): string => tidyName(name).toUpperCase().toLowerCase();
  return fold(one) === fold(other);
}
