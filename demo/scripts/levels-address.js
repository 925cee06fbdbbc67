/** Custom levels travel in the fragment, since servers refuse a long query. */

/** Chat programs take stars for italics, and leave the dots at a link's end out of it. */
export function fragmentFor(levels) {
  if (!levels) return '';
  return `#levels=${encodeURIComponent(levels).replace(/\*/g, '%2A').replace(/\.$/, '%2E')}`;
}

export const levelsInAddress = () => new URLSearchParams(location.hash.slice(1)).get('levels');
