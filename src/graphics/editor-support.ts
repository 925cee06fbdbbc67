import type { Game, Point } from '../core/game.js';
import type { LevelFormat, LevelMap } from '../core/levels.js';
import type { RunState, SimRules } from '../core/sim.js';
import type { Renderer, Size } from './renderer.js';

/** What a game passes to the level editor. */
export interface EditorSupport<State extends RunState = RunState> {
  sim: SimRules<State>;
  game: Game<unknown, unknown>;
  format: LevelFormat;
  createRenderer(): Renderer<State>;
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
