import type { Game, Point } from '../core/game.js';
import type { LevelFormat, LevelMap } from '../core/levels.js';
import type { RunState, Sim } from '../core/sim.js';
import type { GameView, Size } from './view.js';

/** What a game hands to the level editor. */
export interface DrawingBoard<State extends RunState = RunState> {
  sim: Sim<State>;
  game: Game<unknown, unknown>;
  format: LevelFormat;
  view(): GameView<State>;
  size: Size;
  /** In art pixels: the top left corner of a map's first cell, and a cell's side. */
  origin: Point;
  tile: number;
  /** For each letter, the key of its name among the editor's labels. */
  brushes: Readonly<Record<string, string>>;
  /** The least that has no fault. */
  blank: LevelMap;
  builtIn(): LevelMap[];
}
