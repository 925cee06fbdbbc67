/** The memory bench's code inside the page. It is sent there as text, so it imports nothing. */
export interface Probe {
  /** Animation frames asked for, and audio nodes connected, since the page opened. */
  counts: { frames: number; connections: number };
  mount(tag: string, attributes: Record<string, string>): Promise<void>;
  /** Draws two frames of the mounted game and removes it. Gives the phase that it was in. */
  playAndRemove(): Promise<string>;
  /** Plays on until so many ticks have passed since the mount, and gives their number. */
  playUntil(ticks: number): Promise<number>;
  /** Runs the frames that games are waiting for. */
  frame(): Promise<void>;
  /** Whether the audio clock, which lags on a busy machine, has come to rest. */
  isSilent(): boolean;
}

declare global {
  const probe: Probe;
}

/** Takes over the page's animation frames, so that they can come faster than real time. */
export function installProbe(): void {
  const FRAME_MILLISECONDS = 100;
  const counts = { frames: 0, connections: 0 };
  const waiting = new Map<number, FrameRequestCallback>();
  let audio: BaseAudioContext | undefined;
  let time = 0;
  let ticks = 0;
  let lastTick = 0;

  window.requestAnimationFrame = (callback) => {
    waiting.set(++counts.frames, callback);
    return counts.frames;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, node, targets) {
      counts.connections++;
      audio = node.context;
      return Reflect.apply(connect, node, targets);
    },
  });
  for (const type of ['gamestart', 'score', 'death', 'gameover']) {
    document.addEventListener(type, (event) => {
      const { tick } = (event as CustomEvent<{ tick: number }>).detail;
      if (type !== 'gamestart') ticks += tick - lastTick;
      lastTick = tick;
    });
  }

  // A message, because timers are held to 4 ms.
  const nextTask = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });

  async function frame(): Promise<void> {
    const callbacks = [...waiting.values()];
    waiting.clear();
    time += FRAME_MILLISECONDS;
    for (const callback of callbacks) callback(time);
    await nextTask();
  }

  async function mount(tag: string, attributes: Record<string, string>): Promise<void> {
    const game = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    document.body.append(game);
    ticks = 0;
    await new Promise((resolve) => {
      const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
      observer.observe(game);
    });
    game.focus();
  }

  async function playAndRemove(): Promise<string> {
    const game = document.body.lastElementChild as HTMLElement & { phase: string };
    await frame();
    await frame();
    const { phase } = game;
    game.remove();
    return phase;
  }

  async function playUntil(goal: number): Promise<number> {
    while (ticks < goal) {
      if (waiting.size === 0) throw new Error(`The game stopped after ${ticks} ticks.`);
      await frame();
    }
    return ticks;
  }

  const isSilent = (): boolean => audio?.state === 'suspended';

  Object.assign(window, { probe: { counts, mount, playAndRemove, playUntil, frame, isSilent } });
}
