/** What comes between a page's address and a replay. */
export const FRAGMENT = '#arcade=';
/** Longer links are cut by some browsers, servers and chat programs. */
export const LONGEST_LINK = 8000;
