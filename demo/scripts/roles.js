/** What the games let a skin change. */
import { GAMES } from './games.js';

export const rolesOf = (tag) => customElements.get(tag).skinRoles;

/** The `sprites`, `colours` or `sounds` of all games. A role that two games have is chosen once for both. */
export const everyRole = (part) => [...new Set(GAMES.flatMap(({ tag }) => rolesOf(tag)[part]))];

export const titleOf = (role) => role[0].toUpperCase() + role.slice(1).replaceAll('-', ' ');
