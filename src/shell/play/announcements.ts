import type { Notice } from '../contract/events.js';
import { sayDeath, type Say } from '../contract/labels.js';

const ENDINGS = {
  lives: 'announceGameOver',
  ended: 'announceGameOver',
  time: 'announceTimeUp',
  won: 'announceWin',
};

/** What a screen reader should hear of an event: the turning points, not every score. */
export function announcementOf({ type, detail }: Notice, say: Say): string | undefined {
  const { score, stage, lives } = detail;
  const values = { score, stage, lives };
  if (type === 'gamestart') return say('announceStart', values);
  if (type === 'stageclear') return say('announceStage', values);
  if (type === 'death')
    return say('announceDeath', { ...values, cause: sayDeath(say, detail.cause) });
  if (type === 'gameover') return say(ENDINGS[detail.reason], values);
  return undefined;
}
