/** Times recording, verifying and seeking, on a long game of each expert's. */
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { launchBrowser } from '../scripts/page.mjs';
import { InputLog } from '../src/core/replay/input-log.js';
import { verify } from '../src/core/replay/verify.js';
import { SimRun } from '../src/core/run.js';
import { seconds } from '../src/core/time.js';
import { percentile, whole } from './stats.js';
import type { BenchedGame } from './benched-game.js';
import { printTable, type Row } from './table.js';

const HOUR = seconds(3600);
const OPTIONS = { seed: 'bench-1', pace: 'standard', startStage: 1, startLives: 9 } as const;
const REPEATS = 9;

interface Recording {
  inputs: number[];
  text: string;
  halfHour: string;
}

/** Deep Miner's expert wins in ten minutes. Kept from retiring, its rig stands at the station. */
function record({ game }: BenchedGame): Recording {
  const RETIRE = 2048;
  const [run, pilot] = [game.start(OPTIONS), game.pilot()];
  const inputs: number[] = [];
  let halfHour = '';
  while (!run.over && run.tick < HOUR) {
    inputs.push(pilot.act(run) & ~RETIRE);
    run.step(inputs[run.tick]);
    if (run.tick === HOUR / 2) halfHour = run.exportReplay();
  }
  const text = run.exportReplay();
  return { inputs, text, halfHour: halfHour || text };
}

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The median of ratios taken by turns, because the machine's speed drifts. */
function recordingCost({ sim }: BenchedGame, inputs: readonly number[]): number {
  const playWith = (inputLog: InputLog | null): number => {
    const run = new SimRun(sim, sim.start(OPTIONS), inputLog);
    return timeOf(() => inputs.forEach((input) => run.step(input)));
  };
  const ratios = Array.from({ length: REPEATS }, () => playWith(new InputLog()) / playWith(null));
  return percentile(ratios, 0.5) - 1;
}

/** Bytes that survive a collection on the last tick of a `verify`, over those a tenth of the way in. */
function heapGrowth({ sim }: BenchedGame, { inputs, text }: Recording): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const heaps: number[] = [];
  const step: typeof sim.step = (state, input, events) => {
    sim.step(state, input, events);
    if (state.tick !== inputs.length && state.tick !== Math.round(inputs.length / 10)) return;
    collect();
    heaps.push(process.memoryUsage().heapUsed);
  };
  verify({ ...sim, step }, text);
  return heaps[1] - heaps[0];
}

/** Runs in the page. A seek lasts until its picture has been painted. */
async function watchInPage(
  tag: string,
  replay: string,
): Promise<{ load: number; seeks: number[] }> {
  const game = document.body.appendChild(document.createElement(tag as 'digger-game'));
  const wait = (time: number): Promise<unknown> => new Promise((done) => setTimeout(done, time));
  await wait(1000);
  let load = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) load = Math.max(load, duration);
  }).observe({ type: 'longtask' });
  game.replay = replay;
  game.pause();
  await wait(3000);
  const longestLoad = load;
  game.seek(Infinity);
  const ticks = game.tick;
  const seeks: number[] = [];
  for (let count = 1; count <= 50; count++) {
    await wait(30);
    const began = performance.now();
    game.seek(ticks * ((count * 0.618034) % 1));
    await game.updateComplete;
    seeks.push(performance.now() - began);
  }
  return { load: longestLoad, seeks };
}

export async function benchReplays(subjects: readonly BenchedGame[], cdn: string): Promise<void> {
  const rows: Row[] = [];
  for (const subject of subjects) {
    const recording = record(subject);
    const { inputs, text, halfHour } = recording;
    const times = Array.from({ length: REPEATS }, () => timeOf(() => subject.game.verify(text)));
    const row = {
      game: subject.name,
      minutes: whole(inputs.length / seconds(60)),
      'characters a minute': whole((text.length / inputs.length) * seconds(60)),
      'verify, ms an hour': whole((percentile(times, 0.5) * HOUR) / inputs.length),
      'recording adds': `${(100 * recordingCost(subject, inputs)).toFixed(1)}%`,
      'heap growth, kB': whole(heapGrowth(subject, recording) / 1000),
    };
    const browser = await launchBrowser();
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.addScriptTag({ path: path.join(cdn, `${subject.sim.name}.js`) });
    const { load, seeks } = await page.evaluate(watchInPage, subject.sim.name, halfHour);
    await browser.close();
    rows.push({
      ...row,
      'longest task in loading, ms': load ? whole(load) : 'under 50',
      'seek ms: median, worst': [0.5, 1].map((share) => whole(percentile(seeks, share))).join(', '),
    });
  }
  printTable(rows);
}
