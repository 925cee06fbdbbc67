/** Makes clips with the CDN scripts in Chromium, and has ffprobe and ffmpeg read them. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, it } from 'node:test';
import { digger } from '../../dist/headless.js';
import { ROOT } from '../../scripts/commands.mjs';
import { launchBrowser } from '../../scripts/page.mjs';
import { serve } from '../../scripts/static-server.mjs';

const run = digger.start({ seed: 'clip' });
const pilot = digger.pilot({ skill: 'basic' });
while (run.tick < 900) run.step(pilot.act(run));
const SPAN = { from: 300, to: 480 };
const [WIDTH, BOARD_HEIGHT, STRIP] = [744, 528, 58];

const scratch = mkdtempSync(path.join(tmpdir(), 'arcade-clips-'));
writeFileSync(
  path.join(scratch, 'index.html'),
  `<script src="cdn/digger-game.js"></script>
  <digger-game id="game" style="width: ${WIDTH}px; height: 700px"></digger-game>`,
);
const server = await serve({ '/cdn/': path.join(ROOT, 'dist/cdn'), '/': scratch });
const browser = await launchBrowser();
after(async () => {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** `limit` runs in the page first, to take something away from the browser. */
async function makeClip(limit) {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.evaluate(limit);
  const { type, bytes } = await page.evaluate(
    async (replay, span) => {
      const { exportClip } = await import('/cdn/clips.js');
      window.game.replay = replay;
      window.game.pause();
      window.game.seek(span.to);
      const clip = await exportClip(window.game, span);
      return { type: clip.type, bytes: [...new Uint8Array(await clip.arrayBuffer())] };
    },
    run.exportReplay(),
    SPAN,
  );
  const board = path.join(scratch, 'board.png');
  const shown = await page.$eval('#game >>> canvas', (canvas) => canvas.toDataURL().split(',')[1]);
  writeFileSync(board, shown, 'base64');
  await page.close();
  const file = path.join(scratch, 'clip');
  writeFileSync(file, Buffer.from(bytes));
  return { type, file, board };
}

const output = (program, ...options) =>
  execFileSync(program, ['-v', 'error', ...options], { maxBuffer: 1e9 });

const pixelsOf = (file, filter) =>
  output(
    'ffmpeg',
    '-i',
    file,
    '-vf',
    filter,
    '-frames:v',
    '1',
    '-f',
    'rawvideo',
    '-pix_fmt',
    'rgb24',
    '-',
  );

const meanDifference = (one, other) =>
  one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / one.length;

/** The loudest sample of each second. */
function peaksOf(file) {
  const bytes = output('ffmpeg', '-i', file, '-ac', '1', '-ar', '8000', '-f', 's16le', '-');
  const samples = Array.from({ length: bytes.length / 2 }, (_, at) => bytes.readInt16LE(2 * at));
  return [0, 1, 2].map((second) => Math.max(...samples.slice(second * 8000, (second + 1) * 8000)));
}

const BROWSERS = {
  'as it is': { limit() {}, type: 'video/mp4', codecs: /^h264 (aac|opus)$/ },
  'with no H.264, that cannot pause a rendering of sound': {
    limit() {
      const ask = VideoEncoder.isConfigSupported.bind(VideoEncoder);
      VideoEncoder.isConfigSupported = async (config) =>
        config.codec.startsWith('avc') ? { supported: false } : ask(config);
      delete OfflineAudioContext.prototype.suspend;
    },
    type: 'video/webm',
    codecs: /^vp9 opus$/,
  },
  'with no encoder for sound': {
    limit: () => delete window.AudioEncoder,
    type: 'video/mp4',
    codecs: /^h264$/,
  },
};

for (const [name, { limit, type, codecs }] of Object.entries(BROWSERS)) {
  it(`makes a clip of the board in a browser ${name}`, async () => {
    const { file, board, ...clip } = await makeClip(limit);
    const { streams, format } = JSON.parse(
      output('ffprobe', '-count_frames', '-show_streams', '-show_format', '-of', 'json', file),
    );
    const [video, audio] = streams;
    assert.equal(clip.type, type);
    assert.match(streams.map((stream) => stream.codec_name).join(' '), codecs);
    assert.deepEqual(
      [video.width, video.height, video.nb_read_frames],
      [WIDTH, BOARD_HEIGHT + STRIP, '90'],
    );
    assert.match(video.pix_fmt, /^yuvj?420p$/);
    assert.ok(Math.abs(format.duration - 3) < 0.1, `It lasts ${format.duration} s.`);

    const boardAt = (frame) =>
      pixelsOf(file, `select=eq(n\\,${frame}),crop=${WIDTH}:${BOARD_HEIGHT}:0:${STRIP}`);
    const shown = pixelsOf(board, `scale=${WIDTH}:${BOARD_HEIGHT}:flags=neighbor`);
    const [first, last] = [0, 89].map((frame) => meanDifference(boardAt(frame), shown));
    // Compression and the sparkles, which go by the clock, make up the difference that is left.
    assert.ok(last < 0.7 * first, `The first and last frames are off by ${first}, ${last}.`);

    const scoreAt = (frame) => pixelsOf(file, `select=eq(n\\,${frame}),crop=200:${STRIP}:0:0`);
    assert.ok(meanDifference(scoreAt(0), scoreAt(89)) > 3, 'The score changes.');

    if (!audio) return;
    assert.equal(audio.channels, 2);
    for (const peak of peaksOf(file)) assert.ok(peak > 500, `A second peaks at ${peak} of 32,767.`);
  });
}
