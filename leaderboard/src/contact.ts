/** The email address that a player may leave with a score. No message here repeats one. */
import { domainToASCII, domainToUnicode } from 'node:url';
import type { Board } from './board.js';
import type { Contact } from './database/contacts.js';
import { Refusal } from './refusal.js';

const LONGEST = 254;
/** With what is pasted around an address. */
const LONGEST_INPUT = 1000;
const MAILBOX = /^[\p{L}\p{M}\p{N}.!#$%&'*+/=?^_`{|}~-]{1,64}$/u;
const DOMAIN = /^([a-z\d-]{1,63}\.)+[a-z][a-z\d-]{1,62}$/;

/** An address as it is stored, if the text is one. */
export function tidyAddress(given: string): string | undefined {
  if (given.length > LONGEST_INPUT) return undefined;
  // A Japanese keyboard types a full-width @, and a mail program copies "Ada <ada@example.com>".
  const text = given
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('’', "'")
    // A phone puts a full stop after two spaces, and a list of recipients has commas or semicolons.
    .replace(/[\s.,;。、]+$/, '')
    .trim();
  const bare = (/^[^<>]*<([^<>]*)>$/.exec(text)?.[1].trim() ?? text).replace(/^mailto:/i, '');
  const [mailbox, host = '', ...rest] = bare.split('@');
  const domain = /[\s/\\?#%:]/.test(host) ? '' : domainToASCII(host);
  if (rest.length > 0 || !MAILBOX.test(mailbox) || !DOMAIN.test(domain)) return undefined;
  return bare.length > LONGEST ? undefined : `${mailbox}@${domainToUnicode(domain)}`;
}

/** A board that asks for no address has nobody's consent, so it keeps none. */
export function readContact(given: string | null | undefined, board: Board): Contact | undefined {
  if (board.consent === undefined || !given?.trim()) return undefined;
  const address = tidyAddress(given);
  if (!address) throw new Refusal('bad-contact', 'contact must be one email address.');
  return { address, consent: board.consent };
}

/** The same for the spellings that reach one inbox: capitals, a `+tag`, and Gmail's dots. */
export function inboxOf(address: string): string {
  const [mailbox, domain] = address.toLowerCase().split('@');
  const untagged = mailbox.replace(/(?<=.)\+.*/, '');
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  return isGmail ? `${untagged.replaceAll('.', '')}@gmail.com` : `${untagged}@${domain}`;
}
