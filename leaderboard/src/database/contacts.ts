/** The addresses that players have left: one for each player and board. */
import { eraseWinner } from './draws.js';
import type { Entry, Sql } from './schema.js';

export interface Contact {
  address: string;
  /** The text that the player agreed to. */
  consent: string;
}

/** A new address replaces the player's last. A score that comes with none leaves that as it is. */
export async function saveContact(
  within: Sql,
  { board, player }: Pick<Entry, 'board' | 'player'>,
  contact: Contact | undefined,
  now: number,
): Promise<void> {
  if (!contact) return;
  const given = { contact: contact.address, consent: contact.consent, given_at: now };
  await within
    .insertInto('arcade_contacts')
    .values({ board, player, ...given })
    .onConflict((conflict) => conflict.columns(['player', 'board']).doUpdateSet(given))
    .execute();
}

/** On every board, and also what the draws have stored of the player. */
export async function eraseContacts(within: Sql, player: string): Promise<void> {
  await eraseWinner(within, player);
  await within.deleteFrom('arcade_contacts').where('player', '=', player).execute();
}
