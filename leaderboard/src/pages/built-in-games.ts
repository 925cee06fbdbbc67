import type { Board } from '../board.js';
import { isBuiltIn } from '../games.js';

interface Look {
  title: string;
  accent: string;
}

// From src/games/list.json, by `npm run games`.
export const LOOKS: Readonly<Record<string, Look>> = {
  'digger-game': { title: 'Digger', accent: '#3ddc84' },
  'qbert-game': { title: 'DinoQbert', accent: '#ff9f43' },
  'deep-miner': { title: 'Deep Miner', accent: '#5cc8ff' },
  'just-dig': { title: 'JustDig', accent: '#ff7eb6' },
};
// End of the list.

/** A host's own game has none, even under one of our tags: the server has only its rules. */
export function lookOf({ source, tag }: Board): Look | undefined {
  return isBuiltIn(source) ? LOOKS[tag] : undefined;
}

export function titleOf(board: Board): string {
  return board.title ?? lookOf(board)?.title ?? board.name;
}
