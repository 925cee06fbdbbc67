/** Times Save clip: the best ten seconds of two minutes of each expert's play. Also times the picture. */
import path from 'node:path';
import { launchBrowser } from '../scripts/page.mjs';
import { serve } from '../scripts/static-server.mjs';
import { LISTED } from '../test/games.js';
import { percentile, whole } from './stats.js';
import { printTable, type Row } from './table.js';

const TICKS = 7200;
const ROUNDS = 3;

/** Runs in the page. It is text, since the compiler would turn its `import` and its functions into Node's. */
const MEASURE = `async (tag, replay) => {
  const { exportClip } = await import('/clips.js');
  const game = document.body.appendChild(Object.assign(document.createElement(tag), { replay }));
  game.pause();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const tasks = [0];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: 'longtask' });
  const began = performance.now();
  const { size, type } = await exportClip(game);
  const seconds = (performance.now() - began) / 1000;
  await new Promise((resolve) => setTimeout(resolve, 100));
  observer.disconnect();
  const asked = performance.now();
  await game.snapshot();
  return { seconds, size, type, task: Math.max(...tasks), picture: performance.now() - asked };
}`;

type Sample = Record<'seconds' | 'size' | 'task' | 'picture', number> & { type: string };

export async function benchClips(cdn: string): Promise<void> {
  const [server, browser] = [await serve({ '/': cdn }), await launchBrowser()];
  const rows: Row[] = [];
  try {
    for (const { gameModule } of LISTED) {
      const { game, sim } = gameModule;
      const [run, pilot] = [game.start({ seed: 'bench-1' }), game.pilot()];
      while (!run.over && run.tick < TICKS) run.step(pilot.act(run));
      const samples: Sample[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const page = await browser.newPage();
        // Any address on this machine will do: encoders need a secure context.
        await page.goto(`${server.url}auto.js`);
        await page.setContent('<p>A page that is done loading.</p>');
        await page.addScriptTag({ path: path.join(cdn, `${sim.name}.js`) });
        const given = JSON.stringify([sim.name, run.exportReplay()]);
        samples.push((await page.evaluate(`(${MEASURE})(...${given})`)) as Sample);
        await page.close();
      }
      const median = (name: Exclude<keyof Sample, 'type'>): number =>
        percentile(
          samples.map((sample) => sample[name]),
          0.5,
        );
      rows.push({
        tag: sim.name,
        file: samples[0].type,
        seconds: median('seconds').toFixed(1),
        MB: (median('size') / 1e6).toFixed(1),
        'longest task, ms': median('task') ? whole(median('task')) : 'under 50',
        'snapshot(), ms': whole(median('picture')),
      });
    }
  } finally {
    await browser.close();
    await server.close();
  }
  printTable(rows);
}
