/**
 * How a replay travels in a link: `<address>#arcade=<replay>`, or `#/route?arcade=<replay>`.
 * `&by=<name>` and `&at=<tick>` may follow.
 */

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

/** What a link may say about its run. An empty name and a tick of 0 are left out. */
export interface LinkNotes {
  name: string;
  tick: number;
}

/** In code points. */
export const LONGEST_NAME = 24;

/** Each is bounded, so that a long one costs no more than a short one. */
const NAME = /&by(?:=|%(?:25)?3D)([^&\s"<>]{1,300})/i;
const TICK = /&at(?:=|%(?:25)?3D)(\d{1,9})/i;
/** Spaces, controls, and what turns text round. The two joiners stay, which scripts and emoji need. */
const BLANK = /(?:(?![\u200c\u200d])[\s\p{Cc}\p{Cf}\p{Cs}\ufffd])+/gu;

function cleanName(text: string): string {
  const plain = text
    .slice(0, 4 * LONGEST_NAME)
    .replace(BLANK, ' ')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
  return [...plain.trim()].slice(0, LONGEST_NAME).join('').trim();
}

/** What follows the replay in a link. */
export function writeNotes({ name, tick }: LinkNotes): string {
  // Chat programs take punctuation for formatting, or for the end of the link.
  const by = encodeURIComponent(cleanName(name)).replace(
    /[^a-z\d%]/gi,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return (by && `&by=${by}`) + (tick ? `&at=${tick}` : '');
}

export function readNotes(link: string): LinkNotes {
  // Unlike `decodeURIComponent`, this takes a name that was cut short.
  const name = new URLSearchParams(`by=${NAME.exec(link)?.[1] ?? ''}`).get('by')!;
  return { name: cleanName(name), tick: Number(TICK.exec(link)?.[1] ?? 0) };
}
