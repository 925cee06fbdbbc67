/** The address of a leaderboard server. `npm start` serves this file with its own. */
export const SERVER = null;
/** The address of a rooms server, likewise. */
export const ROOMS = null;
