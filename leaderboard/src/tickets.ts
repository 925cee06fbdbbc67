/** A ticket is signed and not stored, so that issuing one writes nothing. */
import { createHmac } from 'node:crypto';
import type { Board } from './board.js';
import { Refusal } from './refusal.js';
import { isSameSecret, randomId } from './secrets.js';

export interface Ticket {
  id: string;
  issuedAt: number;
  expiresAt: number;
}

function textOf({ id, issuedAt, expiresAt }: Ticket, board: Board, secret: string): string {
  const body = [id, issuedAt, expiresAt].join('.');
  const signed = `ticket ${board.name} ${body}`;
  return `${body}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

export function issueTicket(board: Board, secret: string, now: number): Ticket & { text: string } {
  board.checkOpen(now);
  const ticket = { id: randomId(), issuedAt: now, expiresAt: board.expiryOf(now) };
  return { ...ticket, text: textOf(ticket, board, secret) };
}

export function readTicket(text: string, board: Board, secret: string): Ticket {
  const [id, issuedAt, expiresAt] = text.split('.');
  const ticket = { id, issuedAt: Number(issuedAt), expiresAt: Number(expiresAt) };
  if (!isSameSecret(text, textOf(ticket, board, secret)))
    throw new Refusal('bad-ticket', 'This ticket was not issued for this board.');
  // The operator may have changed the board's dates since.
  if (board.stateAt(ticket.issuedAt) !== 'open')
    throw new Refusal('ticket-expired', "This ticket is from outside the board's dates.");
  return { ...ticket, expiresAt: Math.min(ticket.expiresAt, board.expiryOf(ticket.issuedAt)) };
}
