export type LabelValues = Readonly<Record<string, string | number>>;
/** A text in which `{name}` stands for a value, or a function of the values. */
export type Label = string | ((values: LabelValues) => string);
export type Labels = Readonly<Partial<Record<string, Label>>>;

/** Words a label, or formats a number, for the player. */
export type Say = (keyOrNumber: string | number, values?: LabelValues) => string;

/** The strings that all games share. Each game adds `title`, `goal`, `howToPlay` (a rule to a line), one for each cause of death, and its own. */
const SHELL_LABELS = {
  play: 'Play',
  watchAi: 'Watch the AI',
  pace: 'Pace',
  paceStandard: 'Standard',
  paceRelaxed: 'Relaxed',
  demo: 'Demo',

  score: 'Score',
  best: 'Best',
  aiBest: 'AI best',
  stage: 'Level',
  lives: 'Lives: {lives}',
  seed: 'Seed',

  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  confirmRestart: 'End this game and start again?',
  confirmQuit: 'End this game?',
  cancel: 'Cancel',
  gameOver: 'Game over',
  won: 'You win!',
  newRecord: 'New record!',
  newGame: 'New game',
  sameSeed: 'Same seed',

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
  announceGameOver: 'Game over. Score: {score}.',
  announceWin: 'You win! Score: {score}.',
};

/** The key of the label for a cause of death: `darkBallDeath` for `dark-ball`. */
export function deathLabel(cause: string): string {
  return `${cause.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Death`;
}

export function defaultLabelsOf<Own extends object>(ui: {
  labels: Own;
}): Readonly<typeof SHELL_LABELS & Own> {
  return Object.freeze({ ...SHELL_LABELS, ...ui.labels });
}

/** The HUD asks for the same few numbers on every frame, and formatting one is slow. */
const MOST_REMEMBERED = 100;

function numberFormat(language: string | undefined): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(language || undefined);
  } catch {
    return new Intl.NumberFormat(); // The page's `lang` is no language tag.
  }
}

export function createSay(
  defaults: Readonly<Record<string, string>>,
  labels: Labels,
  language: string | undefined,
  onFault: (key: string) => void,
): Say {
  const numbers = numberFormat(language);
  const shown = new Map<number, string>();
  function show(value: string | number): string {
    if (typeof value !== 'number') return value;
    if (shown.size > MOST_REMEMBERED) shown.clear();
    if (!shown.has(value)) shown.set(value, numbers.format(value));
    return shown.get(value)!;
  }
  const fill = (text: string, values: LabelValues): string =>
    text.replace(/\{(\w+)\}/g, (slot, name: string) =>
      Object.hasOwn(values, name) ? show(values[name]) : slot,
    );

  return (key, values = {}) => {
    if (typeof key === 'number') return show(key);
    const label = labels[key] ?? defaults[key];
    if (typeof label === 'string') return fill(label, values);
    try {
      const text: unknown = label(values);
      if (typeof text === 'string') return text;
    } catch {
      // Reported below, like a result that is no text.
    }
    onFault(key);
    return fill(defaults[key], values);
  };
}

/** The `lang` in force at an element, looking out through shadow roots. */
export function languageAt(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageAt((element.getRootNode() as ShadowRoot).host)
  );
}
