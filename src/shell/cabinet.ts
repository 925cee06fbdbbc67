import type { TemplateResult } from 'lit/html.js';
import type { Sounds } from '../audio/sounds.js';
import type { Game, Point, Thought } from '../core/game.js';
import type { Input } from '../core/input.js';
import type { RunState, Sim } from '../core/sim.js';
import type { Hint } from '../graphics/hints.js';
import type { GameView } from '../graphics/view.js';
import type { Keymap } from '../input/actions.js';
import type { Meeting } from '../input/buttons.js';

import type { Say } from './labels.js';
import type { PadLayout } from './pads/pad.js';
import type { Saves } from './storage/save-slot.js';

export interface LegendEntry {
  /** A key of the labels. */
  label: string;
  /** A fill may take a gradient. */
  colour: string;
  shape: 'dot' | 'ring' | 'fill' | 'dash' | 'diamond';
}

/** A message over the board. */
export interface Banner {
  text: string;
  detail?: string;
  /** With none, it is a headline in the middle; the rest lie small at an edge. A tip is for a person. */
  kind?: 'note' | 'tip' | 'warning' | 'cause';
  /** Default `top`. */
  edge?: 'top' | 'bottom';
}

/** Everything that the shell knows about a game. */
export interface Cabinet<State extends RunState = RunState, Cell = Point> {
  sim: Sim<State>;
  game: Game<unknown, Cell>;
  /** The board in art pixels, which also gives its shape. */
  size: { width: number; height: number };
  controls: { pad: PadLayout; meeting: Meeting; keys?: Partial<Keymap> };
  saves?: Saves;
  sounds: Sounds<State>;
  view(): GameView<State, Cell>;
  /** The buttons to show a person now, given those that they have used. */
  hints(state: Readonly<State>, used: Input): Hint[];
  /** What the overlay's marks mean. */
  legend: readonly LegendEntry[];
  ui: CabinetUi<State>;
}

/** The parts of a game that are DOM. */
export interface CabinetUi<State> {
  /** Its own strings, and any of the shell's that it words differently. */
  labels: Readonly<Record<string, string>>;
  accent: string;
  logo: TemplateResult;
  actionIcon?: TemplateResult;
  /** The overlay's button shows its label instead of an icon. */
  spellsOverlay?: boolean;
  styles?: string;
  /** Its own readouts, which stand between the score and the lives. */
  hud(state: Readonly<State>, say: Say): TemplateResult;
  /** The one message to show over the board, or none. */
  banner(state: Readonly<State>, say: Say): Banner | undefined;
  /** Whether the hero is in the board's upper half: the cause of a death is told at the far edge. */
  isHeroHigh?(state: Readonly<State>): boolean;
  /** A line to show after the caption of a thought, which may come from any pilot. */
  aside?(thought: Thought<unknown>, say: Say): string | undefined;
  /**
   * A menu over the board while a person plays, such as a shop. Up and down then choose among its
   * buttons, and action presses one. It acts on the game only by pressing an input.
   */
  panel?(
    state: Readonly<State>,
    say: Say,
    press: (input: Input) => void,
  ): TemplateResult | undefined;
}

/** Checks that a cabinet's parts fit each other, then hides its state's type from the shell. */
export function defineCabinet<State extends RunState, Cell>(
  cabinet: Cabinet<State, Cell>,
): Cabinet {
  return cabinet as unknown as Cabinet;
}
