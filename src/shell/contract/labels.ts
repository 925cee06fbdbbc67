import { LEVEL_CAUSES } from '../../core/level-faults.js';
import { SAVE_FAULTS } from '../../core/save-faults.js';
import { TOO_OLD } from './browsers.js';

export type LabelValues = Readonly<Record<string, string | number>>;
/** A text in which `{name}` stands for a value, or a function of the values. */
export type Label = string | ((values: LabelValues) => string);
/** With the keys known, a misspelt one is a type error where it is written out. */
export type LabelsFor<Key extends string> = Readonly<Partial<Record<Key, Label>>>;
export type Labels = LabelsFor<string>;
export type ShellLabel = keyof typeof SHELL_LABELS;

/** Words a label, or formats a number, for the player. */
export interface Translate {
  (keyOrNumber: string | number, values?: LabelValues): string;
  /** The language of the texts, but for those in `leftInEnglish`. */
  readonly language: string;
  /** The language that one label is in. */
  languageOf(key: string): string;
  /** Where the host has translated only some labels: the others' latest texts, line by line. */
  readonly leftInEnglish?: ReadonlySet<string>;
}

/** What can be wrong with levels. The editor shows these too. */
export const LEVEL_LABELS = { fault: 'Line {line}: {cause}', ...LEVEL_CAUSES };

/** The strings that all games share. Each game adds `title`, `goal`, `howToPlay` (a rule to a line), one for each cause of death, and its own. */
const SHELL_LABELS = {
  play: 'Play',
  watchAi: 'Watch the AI',
  pace: 'Pace',
  paceStandard: 'Standard',
  paceRelaxed: 'Relaxed',
  demo: 'Demo',
  oldBrowser: TOO_OLD,

  score: 'Score',
  best: 'Best',
  aiBest: 'AI best',
  stage: 'Level',
  lives: 'Lives: {lives}',
  seed: 'Seed',
  time: 'Time',

  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  confirmRestart: 'End this game and start again?',
  confirmQuit: 'End this game?',
  lossOfRun: 'This run is lost, at a score of {score}.',
  confirmAi: 'Let the AI play your run?',
  lossOfRecord: 'From here on it counts for the AI, not for you.',
  letAiPlay: 'Let the AI play',
  takeOver: 'Take over',
  yourTurn: 'Your turn',
  firstMove: 'Make a move to begin',
  cancel: 'Cancel',
  gameOver: 'Game over',
  timeUp: 'Time is up',
  won: 'You win!',
  newRecord: 'New record!',
  newAiRecord: 'New AI record!',
  newGame: 'New game',
  sameSeed: 'Same seed',
  toTitle: 'Menu',
  more: 'More',

  replay: 'Replay',
  watchReplay: 'Watch replay',
  timeline: 'Timeline',
  tick: 'tick {tick}',
  tickBack: 'One tick back',
  tickForward: 'One tick forward',
  replaySpeed: 'Speed',
  buttonsHeld: 'Buttons held',
  replayDamaged: 'This replay is cut short or damaged.',
  replayOtherGame: 'This replay is for another game.',
  replayNewer: 'This replay needs a newer version of the game.',
  replayTooLong: 'This replay is too long.',
  replayMismatch: 'This replay does not come to the score that it claims.',

  shareLink: 'Share',
  shareFile: 'Share as a file',
  linkCopied: 'Link copied',
  copyLink: 'Copy this:',
  challenge: '{score} in {title}. Can you beat it?',
  shareOptions: 'Name and picture',
  yourName: 'Your name (optional)',
  copyText: 'Copy text',
  savePicture: 'Save picture',
  shareMoment: 'Share this moment',
  moment: 'Watch this moment in {title}.',
  watchFrom: 'Watch from {time}',
  saveClip: 'Save clip',
  clipStart: 'Start of the clip',
  clipEnd: 'End of the clip',
  clipPreview: 'Play the clip',
  clipWorking: 'Making the clip',
  clipReady: 'The clip is ready',
  clipFailed: 'The clip could not be made',
  openReplay: 'Open replay',
  toBeat: 'Score to beat',
  sharedScore: 'A shared run scored',
  cannotRace: 'Its settings differ, so it cannot be raced here.',
  sharedLevel: 'A level that someone has made',
  badLevels: 'These levels cannot be played.',
  ...LEVEL_LABELS,
  race: 'Race',
  watch: 'Watch',
  lead: 'Lead',
  raceWon: 'You beat the ghost by {points}',
  raceLost: 'The ghost wins by {points}',
  raceTied: 'A tie with the ghost',

  medals: 'Medals',
  medalCount: '{count} of {total}',
  newMedal: 'New medal',
  earned: 'Earned',
  nextGoal: 'Next goal',
  looks: 'Looks',
  look0: 'Classic',
  newLook: 'A new look is unlocked',
  lookLocked: '{look}: needs {count} medals',
  practise: 'Practise from',
  practice: 'Practice sets no record',
  raceBest: 'Race your best',
  streak: 'Days in a row: {days}',

  pause: 'Pause',
  mute: 'Mute',
  volume: 'Volume',
  ai: 'AI plays',
  aiSpeed: 'AI speed',
  speed: '{speed}×',
  overlay: 'AI thinking',
  help: 'Help',
  fullscreen: 'Fullscreen',
  close: 'Close',

  move: 'Move',
  action: 'Action',
  mouse: 'Mouse',
  keySpace: 'Space',
  keyEnter: 'Enter',
  keyEscape: 'Esc',
  keyUp: 'Up arrow',
  keyDown: 'Down arrow',
  keyLeft: 'Left arrow',
  keyRight: 'Right arrow',

  announceStart: 'Game started. Lives: {lives}.',
  announceStage: 'Level {stage}.',
  announceDeath: 'Life lost. {cause}. Lives left: {lives}.',
  announceMedal: 'New medal: {name}.',
  announceGameOver: 'Game over. Score: {score}.',
  announceTime: 'Seconds left: {seconds}.',
  announceTimeUp: 'Time is up. Score: {score}.',
  announceWin: 'You win! Score: {score}.',
};

/** The strings that only a game with saves shows. */
export const SAVE_LABELS = {
  continue: 'Continue',
  confirmReplace: 'A new game replaces your saved one. Go on?',
  saveOver: 'Save over the old game',
  confirmSaveOver: 'Save this game in place of the other?',
  confirmImport: 'Play the imported game instead?',
  lossOfSave: 'The saved game is erased, with its score of {score}.',
  lossSinceSave: 'All that has happened since the last save is lost.',
  replace: 'Replace',

  notSaved: 'Not saving',
  anotherTrouble: 'This game is not being saved, because another is stored.',
  damagedTrouble: 'This game is not being saved, because the stored one is damaged.',
  newerTrouble:
    'This game is not being saved: a newer version has stored one. Export it, and reload.',
  storageTrouble: 'This game is not being saved: storage is full or blocked. Export it to keep it.',
  setAside: 'Set it aside and save',

  saves: 'Save file',
  aboutSaves: 'Keep a copy, or move your game to another device. An edited game sets no record.',
  exportSave: 'Export',
  importSave: 'Import',
  importFailed: 'That file cannot be imported.',
  ...SAVE_FAULTS,
};

/** The strings that only a game for two shows. */
export const SEAT_LABELS = {
  players: 'Players',
  seatingSolo: 'Solo',
  seatingPair: 'Two',
  seatingWithAi: 'With the AI',
  seat: 'Player {seat}',
};

/** The strings that only a game with a diagonal pad shows. */
export const DIAGONAL_LABELS = {
  moveUpLeft: 'Up and left',
  moveUpRight: 'Up and right',
  moveDownLeft: 'Down and left',
  moveDownRight: 'Down and right',
};

const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The key of the label for a cause of death: `darkBallDeath` for `dark-ball`. */
export const deathLabel = (cause: string): string => `${camelCase(cause)}Death`;

/** A medal's name is `bigDropMedal` for `big-drop`, and how to earn it is `bigDropGoal`. Without that label, it is the id. */
export function translateMedal(
  translate: Translate,
  id: string,
  part: 'Medal' | 'Goal' = 'Medal',
): string {
  const key = camelCase(id) + part;
  return translate(key) === key ? id : translate(key);
}

/** A cause that has no label is shown as it is. */
export function translateDeath(translate: Translate, cause: string): string {
  const key = deathLabel(cause);
  return translate(key) === key ? cause : translate(key);
}

export function defaultLabelsOf<Own extends object>(ui: {
  labels: Own;
}): Readonly<typeof SHELL_LABELS & Own> {
  return Object.freeze({ ...SHELL_LABELS, ...ui.labels });
}
