/** What a machine gives out: snapshots for the templates, and signals for the controllers. */
import type { Input } from '../../core/input.js';
import type { ReplayFault } from '../../core/replay/error.js';
import type { RunState, SimEvent } from '../../core/sim.js';
import type { Size } from '../../graphics/renderer.js';
import type { Hint } from '../../graphics/hints.js';
import type { Keymap } from '../../input/actions.js';
import type { Banner, GameModule, FlatValues } from './game-module.js';
import type { HostEvent, Phase, Player } from './events.js';
import type { PageRequest } from './intents.js';
import type { Translate } from './labels.js';
import type { LaneSetup } from './lane.js';
import type { LinkNotes } from './links.js';
import type { InputDevice, PageFacts } from './page.js';
import type { Screen } from './screen.js';
import type { Seating, SettingValues } from './settings.js';

/** What stands in a save's way: another save, an entry that cannot be read, or the storage itself. */
export type SaveTrouble = 'another' | 'damaged' | 'newer' | 'storage';

/** A place on a replay's timeline: a death if it has a `cause`, or else a stage cleared. */
export interface TimelineMark {
  readonly tick: number;
  readonly cause?: string;
}

/** A replay that is being watched. */
export type ReplayStatus = Readonly<{
  phase: Phase;
  tick: number;
  ticks: number;
  speed: number;
  /** The buttons held on this tick. */
  input: Input;
  /** How many have been found so far. */
  marks: number;
  canClose: boolean;
  fault: ReplayFault | undefined;
}>;

/** `count` is the nearest that any run has come to the `goal`. */
export type MedalStatus = Readonly<{ id: string; earned: boolean; count: number; goal: number }>;

/** What the player has achieved. */
export interface ProgressView {
  readonly medals: readonly MedalStatus[];
  /** A run like this one earns medals. */
  readonly canEarn: boolean;
  /** The ids of those that this run was the first to earn. */
  readonly newMedals: readonly string[];
  /** The medals that each look takes, and the look that is chosen. */
  readonly looks: readonly number[];
  readonly look: number;
  readonly found: readonly string[];
  readonly practiceStages: readonly number[];
  /** 0 unless the seed is daily. */
  readonly streak: number;
}

/** What sharing sends: the run that is over, or the replay from its present moment. */
export interface Message {
  readonly replay: string;
  readonly url: string;
  readonly text: string;
  readonly ways: readonly ('link' | 'file')[];
  /** The player's name as they typed it. There is none for another's run. */
  readonly sender: string | undefined;
}

/** The parts that play can change on any frame. Each is flat, for a shallow comparison. */
export interface FrameValues {
  readonly status: Readonly<{
    score: number;
    lives: number;
    /** Rounded up; `null` with no time limit. */
    secondsLeft: number | null;
    /** The last seconds are being counted. */
    isCountingDown: boolean;
    player: Player;
    best: number;
    /** There was a record to beat, and this run has passed it. */
    leads: boolean;
    /** The points by which the run is ahead of its ghost, in a race. */
    lead: number | undefined;
    /** The id of a medal that has just been earned. */
    newMedal: string | undefined;
    /** Why a person's run is not being saved. */
    saveTrouble: SaveTrouble | undefined;
    /** Something moves, or will, without a press. */
    isMoving: boolean;
  }>;
  readonly replayStatus: ReplayStatus | undefined;
  /** A run that someone has sent, which the title screen offers. */
  readonly link:
    | Readonly<LinkNotes & { canRace: boolean; fault: ReplayFault | undefined }>
    | undefined;
  readonly hud: FlatValues;
  readonly panel: FlatValues | undefined;
  readonly banner: Banner | undefined;
  readonly caption: Readonly<{ text: string; aside: string | undefined }> | undefined;
  readonly hints: readonly Hint[];
  /** Each player's share, in a run of two. */
  readonly seats: readonly Readonly<{ score: number; lives: number }>[];
}

/** All that the templates may know. */
export interface Snapshot extends FrameValues {
  readonly gameModule: GameModule;
  readonly screen: Screen;
  readonly phase: Phase;
  readonly settings: Readonly<SettingValues>;
  readonly translate: Translate;
  readonly keys: Keymap;
  readonly run: Readonly<Pick<RunState, 'seed' | 'pace' | 'stage' | 'reason'>> & {
    readonly isDemo: boolean;
    readonly setRecord: boolean;
    readonly practiceStage: number | undefined;
    readonly hasReplay: boolean;
    /** The ways in which it can be shared, once it is over. */
    readonly sharesAs: Message['ways'];
    /** How it ended, in words: the last cause of death, or what was left undone. */
    readonly ending: string | undefined;
  };
  /** On the title screen and the game-over card, unless the host wants no medals. */
  readonly progress: ProgressView | undefined;
  /** In a race, which shows the screens and the buttons. */
  readonly lane: Pick<LaneSetup, 'name' | 'colour'> | undefined;
  /** While the dialog for sharing is open. */
  readonly message: Message | undefined;
  readonly marks: readonly TimelineMark[];
  /** The final score of the ghost, or on the title screen of a link's run. */
  readonly toBeat: number | undefined;
  readonly levelsFault: string | undefined;
  /** A person has the controls, and the game is on. */
  readonly isSteering: boolean;
  readonly aiHasControls: boolean;
  /** The game is paused, or its title or game-over screen is. */
  readonly isHeld: boolean;
  readonly showsPads: boolean;
  /** The one that hints should teach. */
  readonly device: InputDevice;
  /** A press on the board steers. */
  readonly takesPointer: boolean;
  /** The picture as it is drawn now, in art pixels. */
  readonly size: Size;
  readonly skin: PageFacts['skin'];
  readonly fullscreen: PageFacts['fullscreen'];
  /** Of the run on the board, and the ways to choose from for the next. */
  readonly seating: Seating;
  readonly seatings: readonly Seating[];
  readonly offersPace: boolean;
  readonly offersContinue: boolean;
  readonly offersSameSeed: boolean;
  readonly offersRaceBest: boolean;
  readonly offersTakeOver: boolean;
  /** The game has saves, and the next run is no round or race. */
  readonly offersSaveFile: boolean;
  readonly offersExport: boolean;
  /** The last thing said to a screen reader. */
  readonly announcement: string;
}

export type Signal =
  /** The snapshot may have changed. Comes before the page hears of it. */
  | { type: 'changed' }
  | { type: 'entered'; phase: Phase }
  /** A player's own press has put them in play, or started the AI for them to watch. */
  | { type: 'tookControls' }
  /** The page's address holds a link for this game. */
  | { type: 'linkOpened' }
  | { type: 'ticked'; events: readonly SimEvent[] }
  /** A second has been counted, of a round's last or of a count-in. */
  | { type: 'countdown' }
  /** One frame's time has passed. */
  | { type: 'advanced'; seconds: number }
  /** The person has looked away, and nothing counts as held any more. */
  | { type: 'released' }
  | { type: 'hostEvent'; event: HostEvent }
  /** Another's code threw. */
  | { type: 'failed'; error: unknown }
  | PageRequest;
