import type { EndReason, Pace, Player, RunOptionValues } from '../../core/game.js';

export type Phase = 'title' | 'demo' | 'playing' | 'paused' | 'over';
export type { Player };

/** What every event tells, as things stand after it. */
export interface RunSummary extends RunOptionValues {
  /** The tag name. */
  game: string;
  /** Raised by any release that changes this game's outcomes. */
  rules: number;
  /** `human` only while no AI has made a move in this run. */
  player: Player;
  /** The run came through `load()` with no inputs that bear it out, and sets no record. */
  imported: boolean;
  tick: number;
  score: number;
  stage: number;
  lives: number;
}

export type SettingChange =
  | { name: 'ai' | 'overlay' | 'muted'; value: boolean }
  | { name: 'aiSpeed' | 'volume'; value: number }
  | { name: 'pace'; value: Pace };

/** The events of every game, by name. */
export interface ArcadeEventMap {
  gamestart: CustomEvent<RunSummary>;
  score: CustomEvent<RunSummary & { points: number; reason: string; seat: number }>;
  death: CustomEvent<RunSummary & { cause: string; seat: number }>;
  stageclear: CustomEvent<RunSummary & { cleared: number }>;
  gameover: CustomEvent<
    RunSummary & { won: boolean; record: boolean; reason: EndReason; replay: string | null }
  >;
  medal: CustomEvent<RunSummary & { id: string }>;
  phasechange: CustomEvent<RunSummary & { phase: Phase }>;
  settingchange: CustomEvent<RunSummary & SettingChange>;
}

export const EVENT_TYPES: readonly (keyof ArcadeEventMap)[] = [
  'gamestart',
  'score',
  'death',
  'stageclear',
  'gameover',
  'medal',
  'phasechange',
  'settingchange',
];

/** An event on its way to the page. */
export type HostEvent = {
  [Type in keyof ArcadeEventMap]: { type: Type; detail: ArcadeEventMap[Type]['detail'] };
}[keyof ArcadeEventMap];
