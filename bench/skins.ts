/** What a skin costs: the same seconds of play, plain and with every role replaced, turn about. */
import path from 'node:path';
import type { Page } from 'puppeteer-core';
import { START_STAGES, watch, wholeFrameTime, withGame } from './frames.js';
import { percentile } from './stats.js';
import { printTable, type Row } from './table.js';

const ROUNDS = 4;
const SECONDS = 4;
const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512"><circle cx="256" cy="256" r="250" fill="teal"/></svg>',
)}`;

async function frameCost(page: Page, tag: string, picture: string | null): Promise<number> {
  await page.$eval(
    tag,
    (game, picture) => {
      const { sprites, colours } = game.constructor.skinRoles;
      const all = (roles: string[], value: string) =>
        Object.fromEntries(roles.map((role) => [role, value]));
      game.skin = picture && { sprites: all(sprites, picture), colours: all(colours, '#7a86a8') };
      game.restart();
    },
    picture,
  );
  await watch(page, 1);
  return wholeFrameTime(page, SECONDS);
}

export async function benchSkins(cdn: string): Promise<void> {
  const rows: Row[] = [];
  for (const [tag, stage] of Object.entries(START_STAGES)) {
    const attributes = { ai: '', 'ai-skill': 'basic', seed: 'bench-1', 'start-stage': `${stage}` };
    const row = await withGame(path.join(cdn, `${tag}.js`), tag, attributes, async (page) => {
      const costs: [number[], number[]] = [[], []];
      for (let turn = 0; turn < 2 * ROUNDS; turn++)
        costs[turn % 2].push(await frameCost(page, tag, turn % 2 ? PICTURE : null));
      const [plain, skinned] = costs.map((each) => percentile(each, 0.5));
      return {
        'plain, ms': plain.toFixed(2),
        'skinned, ms': skinned.toFixed(2),
        ratio: (skinned / plain).toFixed(2),
      };
    });
    rows.push(row);
  }
  printTable(rows);
}
