/**
 * Restarts `Math.random` on one of many fixed sequences. Puppeteer sends this function to a page as text, so
 * it may use nothing outside itself.
 */
export function seedRandom(sequence = 0) {
  // The Park-Miller generator.
  const modulus = 2 ** 31 - 1;
  let state = ((sequence + 1) * 123_456_789) % modulus;
  Math.random = () => (state = (state * 48_271) % modulus) / modulus;
}
