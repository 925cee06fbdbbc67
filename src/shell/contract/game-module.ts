/**
 * What a game hands to the shell. Its functions are written as methods, so that any game's module
 * is also a plain `GameModule`: the shell only ever gives a module the states that its own sim made.
 */
import type { CSSResult, TemplateResult } from 'lit';
import type { Sounds } from '../../audio/sounds.js';
import type { Game, Thought } from '../../core/game.js';
import type { Input } from '../../core/input.js';
import type { SaveCodec } from '../../core/save.js';
import type { AnyEffect, RunState, SimEvent, SimRules } from '../../core/sim.js';
import type { Hint } from '../../graphics/hints.js';
import type { Skin } from '../../graphics/skin.js';
import type { Renderer, Size } from '../../graphics/renderer.js';
import type { Action, Keymap } from '../../input/actions.js';
import type { DirectionMode } from '../../input/buttons.js';
import type { Steering } from '../../input/pointer.js';
import type { Question } from './intents.js';
import type { Translate } from './labels.js';
import type { PadLayout } from './pads.js';
import type { InputDevice } from './page.js';
import type { SkinRoles } from './skin.js';

export interface GameModule<
  State extends RunState = RunState,
  Cell = unknown,
  Effect extends AnyEffect = AnyEffect,
> {
  sim: SimRules<State, unknown, Effect>;
  game: Game<unknown, Cell>;
  /** The player is then offered no AI. */
  lacksPilot?: boolean;
  /** It may draw shapes finer than its art pixels, so a slow device too gets a full bitmap. */
  drawsFinely?: boolean;
  /** While this is true, no tick is played. */
  isLoading?(): boolean;
  /** The board in art pixels, which also gives its shape. */
  size: Size;
  /** For a world that scrolls: the picture that fills an upright phone's box, of this height over width. */
  uprightSize?(tallness: number): Size;
  controls: {
    pad: PadLayout;
    directions: DirectionMode;
    keys?: Partial<Keymap>;
    /** It uses no directions, so their keys are not explained. */
    isActionOnly?: boolean;
    /** Without it, the board takes no mouse or finger. */
    createSteering?(): Steering<State>;
  };
  saves?: {
    codec: SaveCodec<State>;
    /** The effects after which a person's run is saved, as it also is on pause and on page hide. */
    checkpoints: readonly Effect['type'][];
  };
  sounds: Sounds<State, Effect>;
  skinRoles: SkinRoles;
  createRenderer(skin: Skin): Renderer<State, Cell, Effect>;
  /** The buttons to show a person now, given those that they have used. */
  hints(state: Readonly<State>, used: Input, size: Size): Hint[];
  /** What the overlay's marks mean. */
  legend: readonly LegendEntry[];
  ui: GameUi<State>;
}

/** The parts of a game that are DOM. */
export interface GameUi<State> {
  /** Its own strings, and any of the shell's that it words differently. */
  labels: Readonly<Record<string, string>>;
  /** Those that a kit game's author wrote, which are taken to be in the page's language. */
  authorLabels?: Readonly<Record<string, string>>;
  accent: string;
  logo: TemplateResult;
  actionIcon?: TemplateResult;
  /** The overlay's button shows its label instead of an icon. */
  namesOverlay?: boolean;
  styles?: CSSResult;
  hud: Hud<State>;
  panel?: Panel<State>;
  /** For a game with two seats: each player's share. */
  seats?(state: Readonly<State>): readonly { score: number; lives: number }[];
  /** In the order in which they are taught. */
  lessons?: readonly Lesson<State>[];
  /** For a game whose rules have medals. */
  medals?: MedalsUi;
  /** The one message to show over the board, or none. */
  banner(state: Readonly<State>, translate: Translate): Banner | undefined;
  /** Whether the hero is in the board's upper half: the cause of a death is told at the far edge. */
  isHeroHigh?(state: Readonly<State>): boolean;
  /** A line for the game-over card of a run that was cut short, by the clock or the host. */
  leftOver?(state: Readonly<State>, translate: Translate): string | undefined;
  /** A line to show after the caption of a thought, which may come from any pilot. */
  aside?(thought: Thought<unknown>, translate: Translate): string | undefined;
}

/** The pictures of a game's medals, and what they unlock. Each is drawn when it is first shown. */
export interface MedalsUi {
  icon(id: string): TemplateResult;
  /** The hero in each of its looks, from 0 to 3, which the labels `look1` to `look3` name. */
  lookIcon?(look: number): TemplateResult;
  /** A player can begin at a stage that they have reached. */
  hasPractice?: boolean;
  /** Things to find. The label `collection` is its title. */
  collection?: {
    items: readonly { id: string; label: string }[];
    icon(id: string): TemplateResult;
    /** The id of what an event has found. */
    foundIn(event: SimEvent): string | undefined;
  };
}

/** One thing for a newcomer to try. Its prompt shows while it is due, until it has been done once in this browser. */
export interface Lesson<State> {
  /** It is stored, so it never changes. */
  id: string;
  /** The key of the prompt's label, or one for each device. */
  label: string | Record<InputDevice, string>;
  isDue(state: Readonly<State>): boolean;
  /** Ticks for which the prompt stays once it is no longer due, if that can change too fast to read. */
  lingers?: number;
  /** Asked after each tick that a person has played. */
  isLearnt(state: Readonly<State>, input: Input, events: readonly SimEvent[]): boolean;
}

/** Plain values, so that a shallow comparison tells whether anything needs rendering. */
export type FlatValues = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** A game's own readouts, which stand between the score and the lives. */
export interface Hud<State, Values extends FlatValues = FlatValues> {
  read(state: Readonly<State>): Values;
  /** `icon` gives the skin's picture for a role, if it has one. */
  render(
    values: Values,
    translate: Translate,
    icon: (role: string) => Node | undefined,
  ): TemplateResult;
}

/**
 * A menu over the board while a person plays, such as a shop. Down then walks through its buttons,
 * and action presses the one reached. It acts on the game only by tapping an input.
 */
export interface Panel<State, Values extends FlatValues = FlatValues> {
  /** Gives nothing while the panel is closed. */
  read(state: Readonly<State>): Values | undefined;
  render(values: Values, translate: Translate, controls: PanelControls): TemplateResult;
}

export interface PanelControls {
  /** With a question, the tap waits for the player's yes. */
  tap(input: Input, question?: Omit<Question, 'onYes'>): void;
  /** The key cap for an action. It is missing while the player has the on-screen pads. */
  keyFor?(action: Action): TemplateResult[];
}

/** A message over the board. */
export type Banner = {
  text: string;
  detail?: string;
  /** With none, it is a headline in the middle; the rest lie small at an edge. A tip is for a person. */
  kind?: 'note' | 'tip' | 'lesson' | 'warning' | 'cause' | 'count-in';
  /** Default `top`. */
  edge?: 'top' | 'bottom';
};

export interface LegendEntry {
  /** A key of the labels. */
  label: string;
  /** A fill may take a gradient. */
  colour: string;
  shape: 'dot' | 'ring' | 'fill' | 'dash' | 'diamond' | 'figure';
  /** For a `figure`, one such as the board shows. */
  sample?: string;
}
