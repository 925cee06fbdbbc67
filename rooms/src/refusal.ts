import { ErrorCode, ServerError } from '@colyseus/core';
import { REFUSALS, type RefusalCode } from '../../src/room/protocol.js';

/** For whoever reads the answers. The element has its own words, in each language. */
export const MESSAGES: Record<RefusalCode, string> = {
  'bad-request': 'The request is not one that <arcade-room> makes.',
  'other-origin': "This page's origin is not among the config's origins.",
  locked: 'The room is locked.',
  'not-found': 'There is no such room or seat.',
  full: 'The room is full.',
  'other-game': "The game is not the room's, or is not among the config's games.",
  'other-version': 'The page and the server have different rules or protocols. Update the older.',
  'too-large': 'The request is too large.',
  'bad-name': 'A name has 1 to 24 characters.',
  'obscene-name': 'Choose another name.',
  'too-many-requests': 'Too many requests or wrong codes. Try again in a minute.',
  'too-many-rooms': 'This address or this server has as many rooms as the config allows.',
  unavailable: 'The server cannot do that now.',
};

/** The code is the message, because that is all of an error that Colyseus carries between processes. */
export const refusal = (code: RefusalCode): Error =>
  new ServerError(ErrorCode.APPLICATION_ERROR, code);

/** Also for what the leaderboard's check of names throws. */
export function codeOf(error: Error & { code?: unknown }): RefusalCode | undefined {
  return [error.message, error.code].find(
    (text): text is RefusalCode => typeof text === 'string' && Object.hasOwn(REFUSALS, text),
  );
}
