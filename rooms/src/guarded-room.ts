/** A Colyseus room that limits each socket's messages, and hands on only well-formed commands. */
import { Protocol, Room, type Client, type ClientPrivate } from '@colyseus/core';
import * as v from 'valibot';
import { COMMAND, type Command } from '../../src/room/protocol.js';

/** In bytes. A larger message closes its socket. */
export const LARGEST_MESSAGE = 4096;
/** A client sends ten a second. The burst is for those that a bad network has held back. */
const MESSAGES = { perSecond: 30, burst: 300 };

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const COMMANDS: v.GenericSchema<Command> = v.union([
  v.strictTuple([v.literal('inputs'), COUNT, COUNT, v.string()]),
  v.strictTuple([v.literal('start')]),
  v.strictTuple([v.literal('lock'), v.boolean()]),
  v.strictTuple([v.literal('remove'), COUNT]),
]);

function readCommand(bytes: Buffer): Command | undefined {
  try {
    return v.parse(COMMANDS, JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

const isExpected = ([kind, type]: Buffer): boolean =>
  kind === Protocol.JOIN_ROOM ||
  kind === Protocol.LEAVE_ROOM ||
  (kind === Protocol.ROOM_DATA_BYTES && type === COMMAND);

export abstract class GuardedRoom extends Room {
  readonly #allowances = new WeakMap<Client, { left: number; at: number }>();

  constructor() {
    super();
    // Colyseus 0.16 has no hook before it decodes a message, and no limit on their rate.
    const decode = this['_onMessage'].bind(this);
    this['_onMessage'] = (client: Client & ClientPrivate, frame: Buffer): void => {
      if (!this.#isAllowed(client)) this.onFlood(client);
      else if (isExpected(frame)) decode(client, frame);
    };
    this.onMessage(COMMAND, (client, bytes: Buffer) => {
      const command = readCommand(bytes);
      try {
        if (command) this.onCommand(client, command);
      } catch (error) {
        // A host's own game may throw, which must not end the other rooms.
        console.error(error);
      }
    });
  }

  protected abstract onCommand(client: Client, command: Command): void;
  protected abstract onFlood(client: Client): void;

  #isAllowed(client: Client): boolean {
    const now = performance.now();
    const { left, at } = this.#allowances.get(client) ?? { left: MESSAGES.burst, at: now };
    const earned = ((now - at) / 1000) * MESSAGES.perSecond;
    const allowance = { left: Math.min(left + earned, MESSAGES.burst) - 1, at: now };
    this.#allowances.set(client, allowance);
    return allowance.left >= 0;
  }
}
