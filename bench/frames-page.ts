/** The frame bench's code inside the page. It is sent there as text, so it imports nothing. */
export interface FrameSamples {
  /** Milliseconds of script in each frame, Lit's rendering included. */
  frames: number[];
  /** Milliseconds of each task that took over 50. */
  longTasks: number[];
  ticks: number;
  seconds: number;
  stages: number;
}

export interface Stopwatch {
  /** Puts a game in the page, as large as the window, and waits for its first frame. */
  mount(tag: string, attributes: Record<string, string>): Promise<void>;
  /** Lets the game play for a time. Its frames and tasks count from the last call, or the mount. */
  watch(seconds: number): Promise<FrameSamples>;
}

declare global {
  const stopwatch: Stopwatch;
}

export function installStopwatch(): void {
  type Game = HTMLElement & { stage: number; tick: number };
  const frames: number[] = [];
  const longTasks: number[] = [];
  const request = window.requestAnimationFrame.bind(window);
  let game: Game;

  window.requestAnimationFrame = (callback) => {
    let began = NaN;
    const id = request((time) => {
      began = performance.now();
      callback(time);
    });
    // A callback of its own, so that the microtasks in which Lit renders have run.
    request(() => began && frames.push(performance.now() - began));
    return id;
  };
  new PerformanceObserver((list) => {
    longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  const sleep = (milliseconds: number): Promise<unknown> =>
    new Promise((resolve) => setTimeout(resolve, milliseconds));

  async function mount(tag: string, attributes: Record<string, string>): Promise<void> {
    await sleep(0);
    longTasks.length = 0;
    game = document.createElement(tag) as Game;
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    game.style.cssText = 'position: fixed; inset: 0; width: 100vw; height: 100vh';
    document.body.append(game);
    while (frames.length < 3) await sleep(10);
    game.focus();
  }

  async function watch(seconds: number): Promise<FrameSamples> {
    const [firstTick, firstStage, began] = [game.tick, game.stage, performance.now()];
    await sleep(seconds * 1000);
    return {
      ticks: game.tick - firstTick,
      seconds: (performance.now() - began) / 1000,
      stages: game.stage - firstStage,
      frames: frames.splice(0),
      longTasks: longTasks.splice(0),
    };
  }

  Object.assign(window, { stopwatch: { mount, watch } });
}
