/** One room: who is in it, who may command it, and race after race. */
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { matchMaker, type Client, type ClientPrivate, type Deferred } from '@colyseus/core';
import type { WebSocketClient } from '@colyseus/ws-transport';
import {
  CLOSE_CODES,
  CODE_LENGTH,
  CODE_LETTERS,
  SEAT_SECONDS,
  type CloseReason,
  type Command,
  type RaceOptions,
  type RefusalCode,
  type RoomState,
  type ServerMessages,
} from '../../src/room/protocol.js';
import type { Settings } from './config.js';
import { GuardedRoom } from './guarded-room.js';
import { Race } from './race.js';
import { refusal } from './refusal.js';

/** These are in milliseconds. */
const BETWEEN_UPDATES = 100;
const BETWEEN_SIGNS_OF_LIFE = 2000;
/** For each member, so that a crowd that pours in does not cost a whole list for each arrival. */
const BETWEEN_LISTS = 10;
/** For a closing socket to deliver its reason. */
const FAREWELL = 500;

/** What the rooms of one process share. */
export interface Service {
  settings: Settings;
  publicAddress?: string;
  /** By code, the address that created each. */
  creators: Map<string, string>;
}

export interface RoomSetup extends Omit<RaceOptions, 'seed'> {
  game: string;
  rules: number;
  visitor: string;
}

interface Member {
  readonly id: number;
  readonly key: string;
  /** The big screen has none. */
  readonly name: string | undefined;
  total: number;
  /** The last race that they played or watched. */
  lastRace?: number;
  client?: Client;
  away?: { token: string; comeback: Deferred<Client> };
}

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

function tell<Type extends keyof ServerMessages>(
  { client }: Member,
  type: Type,
  message: ServerMessages[Type],
): void {
  client?.send(type, message);
}

/** Does not wait long for an answer, which a dead connection never gives. */
async function hangUp(client: Client, reason: CloseReason): Promise<void> {
  const socket = (client as unknown as WebSocketClient).ref;
  const closed = once(socket, 'close').catch(() => {});
  const timer = setTimeout(() => socket.terminate(), FAREWELL);
  client.leave(CLOSE_CODES[reason]);
  await closed;
  clearTimeout(timer);
}

export class RaceRoom extends GuardedRoom {
  #service!: Service;
  #setup!: RoomSetup;
  /** The longest present first. */
  #members: Member[] = [];
  #host: Member | undefined;
  #lastId = 0;
  #isLocked = false;
  #race: Race | undefined;
  #result: ServerMessages['result'] | undefined;
  #hasListChanged = false;
  #listedAt = 0;
  #aliveAt = 0;
  #usedAt = performance.now();

  override async onCreate({ service, ...setup }: RoomSetup & { service: Service }): Promise<void> {
    const { creators, settings } = service;
    // There is no Colyseus state to patch.
    this.patchRate = 0;
    let code;
    do code = newCode();
    while ((await matchMaker.driver.has(code)) || creators.has(code));
    const own = [...creators.values()].filter((creator) => creator === setup.visitor).length;
    if (creators.size >= settings.limits.rooms || own >= settings.limits.roomsPerAddress)
      throw refusal('too-many-rooms');
    creators.set((this.roomId = code), setup.visitor);
    this.#service = service;
    this.#setup = setup;
    this.listing.publicAddress = service.publicAddress;
    // This bounds seats that are reserved and never taken. `refusalFor` counts the players.
    this.maxClients = 2 * settings.limits.players + 1;
    this.setSimulationInterval(() => this.#update(), BETWEEN_UPDATES);
  }

  override onDispose(): void {
    this.#service?.creators.delete(this.roomId);
  }

  override onBeforeShutdown(): void {
    void this.disconnect(CLOSE_CODES.stopped);
  }

  /** Asked before a seat is reserved, perhaps by another process. */
  refusalFor(game: string, rules: number): RefusalCode | null {
    if (game !== this.#setup.game) return 'other-game';
    if (rules !== this.#setup.rules) return 'other-version';
    if (this.#isLocked) return 'locked';
    return this.#players.length >= this.#service.settings.limits.players ? 'full' : null;
  }

  /**
   * Colyseus's token for coming back to a seat. That changes with each connection, and works only
   * once the old one has closed, so a client keeps a key of ours and asks for the token here.
   */
  async tokenFor(key: string): Promise<string | null> {
    const member = this.#members.find((each) => each.key === key);
    if (member?.client) await hangUp(member.client, 'replaced');
    return member?.away?.token ?? null;
  }

  override onJoin(client: Client, { name }: { name?: string }): void {
    const code = this.refusalFor(this.#setup.game, this.#setup.rules);
    if (code) throw refusal(code);
    const key = randomBytes(16).toString('base64url');
    const member = { id: ++this.#lastId, key, name: name && this.#unusedName(name), total: 0 };
    this.#members.push(member);
    this.#host ??= member;
    this.#usedAt = performance.now();
    this.#seat(member, client);
  }

  override async onLeave(client: Client, isForGood: boolean): Promise<void> {
    const member = this.#memberAt(client);
    if (!member) return;
    member.client = undefined;
    if (isForGood) return this.#remove(member);
    this.#hasListChanged = true;
    // Otherwise Colyseus keeps no seat for a connection that broke during its handshake.
    delete (client as Client & ClientPrivate)._enqueuedMessages;
    const comeback = this.allowReconnection(client, SEAT_SECONDS);
    member.away = { token: client.reconnectionToken, comeback };
    try {
      this.#seat(member, await comeback);
    } catch {
      this.#remove(member);
    }
  }

  protected override onFlood(client: Client): void {
    const member = this.#memberAt(client);
    if (member) this.#remove(member, 'flooding');
  }

  protected override onCommand(client: Client, command: Command): void {
    const member = this.#memberAt(client);
    if (!member) return;
    if (command[0] === 'inputs') {
      const [, number, from, inputs] = command;
      if (number !== this.#race?.number) return;
      const tick = this.#race.receive(member.id, from, inputs, performance.now());
      if (tick !== undefined) tell(member, 'resend', tick);
    } else if (member !== this.#host) return;
    else if (command[0] === 'start') this.#start();
    else if (command[0] === 'lock') {
      this.#isLocked = command[1];
      this.#hasListChanged = true;
    } else {
      const other = this.#members.find(({ id }) => id === command[1]);
      if (other && other !== member) this.#remove(other, 'removed');
    }
  }

  get #players(): (Member & { name: string })[] {
    return this.#members.filter((each): each is Member & { name: string } => !!each.name);
  }

  get #list(): RoomState {
    return {
      hostId: this.#host?.id ?? 0,
      isLocked: this.#isLocked,
      timeLimit: this.#setup.timeLimit,
      players: this.#players.map(({ id, name, total, client }) => ({
        id,
        name,
        total,
        isAway: !client,
      })),
    };
  }

  #memberAt(client: Client): Member | undefined {
    return this.#members.find((each) => each.client === client);
  }

  #unusedName(wanted: string): string {
    const taken = new Set(this.#players.map(({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} ${number}`;
    return name;
  }

  #seat(member: Member, client: Client): void {
    member.client = client;
    member.away = undefined;
    this.#hasListChanged = true;
    tell(member, 'welcome', {
      id: member.id,
      key: member.key,
      code: this.roomId,
      room: this.#list,
    });
    if (this.#race) this.#introduce(member, this.#race);
    else if (this.#result && this.#result.number === member.lastRace)
      tell(member, 'result', this.#result);
  }

  #introduce(member: Member, race: Race): void {
    member.lastRace = race.number;
    tell(member, 'race', race.introduce(member.id, performance.now()));
  }

  #remove(member: Member, reason?: CloseReason): void {
    if (!this.#members.includes(member)) return;
    this.#members = this.#members.filter((each) => each !== member);
    if (member === this.#host)
      this.#host = this.#members.find(({ client }) => client) ?? this.#members[0];
    this.#hasListChanged = true;
    this.#race?.dropOut(member.id, reason !== 'removed');
    if (this.#race && reason === 'removed') this.broadcast('removed', member.id);
    member.away?.comeback.reject(false);
    if (member.client && reason) void hangUp(member.client, reason);
  }

  #start(): void {
    if (this.#race || this.#players.length === 0) return;
    const { game: tag, pace, timeLimit } = this.#setup;
    const { game } = this.#service.settings.games.get(tag)!;
    const options = { seed: randomBytes(6).toString('hex'), pace, timeLimit };
    const number = (this.#result?.number ?? 0) + 1;
    this.#race = new Race(number, game, options, this.#players, performance.now());
    for (const member of this.#members) this.#introduce(member, this.#race);
  }

  #update(): void {
    const now = performance.now();
    if (this.#hasListChanged && now - this.#listedAt >= this.#members.length * BETWEEN_LISTS) {
      [this.#hasListChanged, this.#listedAt] = [false, now];
      this.broadcast('room', this.#list);
    }
    if (this.#race) this.#updateRace(this.#race, now);
    else if (now - this.#usedAt >= this.#service.settings.limits.idleSeconds * 1000)
      void this.disconnect(CLOSE_CODES.idle);
    else if (now - this.#aliveAt >= BETWEEN_SIGNS_OF_LIFE) {
      this.#aliveAt = now;
      this.broadcast('alive', null);
    }
  }

  #updateRace(race: Race, now: number): void {
    const [elapsed, scores] = [race.elapsed(now), race.takeChanges(now)];
    this.#usedAt = now;
    for (const member of this.#members)
      if (member.client) tell(member, 'update', [elapsed, scores, race.takeShown(member.id)]);
    if (!race.isOver(now)) return;
    const standings = race.finish();
    for (const member of this.#members)
      member.total = standings.find(({ id }) => id === member.id)?.total ?? member.total;
    this.#race = undefined;
    this.#result = { number: race.number, standings };
    this.#hasListChanged = true;
    this.broadcast('result', this.#result);
  }
}
