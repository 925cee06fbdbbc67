/** How a replay travels in a link: `<address>#arcade=<replay>`, or `#/route?arcade=<replay>`. */

/** Longer links are cut by some browsers and servers. */
export const LONGEST_LINK = 8000;
/** Chat programs cut a message at this length. */
export const LONGEST_MESSAGE = 2000;

/** Some mail and chat programs encode the equals sign, and some do so twice. */
const REPLAY = /[#?&]arcade(?:=|%(?:25)?3D)(.*)/i;
const ROUTE = /#[/!]/;

/** A hash router's route stays in the link. Any other fragment is replaced. */
export function linkWithReplay(address: string, replay: string): string {
  const bare = address.replace(/#.*/, (fragment) => fragment.replace(REPLAY, ''));
  if (!ROUTE.test(bare)) return `${bare.replace(/#.*/, '')}#arcade=${replay}`;
  return `${bare}${/#.*\?/.test(bare) ? '&' : '?'}arcade=${replay}`;
}

/** The text that a fragment gives as a replay, sound or not. */
export function replayInFragment(fragment: string): string | undefined {
  return REPLAY.exec(fragment)?.[1];
}
