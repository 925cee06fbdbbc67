/** The builder's three outputs: the file, the iframe for it, and the block that needs no file. */
import { dataAddressOf, sizeInWords } from './disk-file.js';
import { showFaults } from './faults.js';
import { pageOf } from './game-page.js';
import { showSnippet } from './snippet-view.js';
import { blockOf, frameOf, scriptsOf } from './snippet.js';

const byId = (id) => document.getElementById(id);
const loaded = new Map();
let latest;
let isDownloading = false;

/** Only a success is remembered, so the next attempt tries again. */
async function load(path) {
  if (loaded.has(path)) return loaded.get(path);
  const response = await fetch(path, { signal: AbortSignal.timeout(60_000) });
  // Some hosts answer for a missing file with their home page.
  if (!response.ok || response.headers.get('Content-Type')?.includes('html')) throw new Error(path);
  const code = await response.text();
  const type = 'text/javascript;charset=utf-8';
  loaded.set(path, { code, address: await dataAddressOf(new Blob([code], { type })) });
  return loaded.get(path);
}

/** Gives nothing, and says so in `faults`, if a script cannot be had. */
async function loadScripts(embed, faults) {
  const scripts = await Promise.all(scriptsOf(embed).map(load)).catch(() => undefined);
  const fault = "The game's script did not load. Check your connection, and try again.";
  showFaults(faults, scripts ? [] : [fault]);
  return scripts;
}

async function showBlock() {
  // The block can be megabytes long, so it is not written while nobody looks.
  if (!byId('block').open) return;
  const { embed } = latest;
  const show = (block) => {
    showSnippet(block);
    byId('copy-block').disabled = !block;
    byId('block-size').textContent =
      block && `It has ${block.length.toLocaleString('en')} characters.`;
  };
  if (!scriptsOf(embed).every((path) => loaded.has(path))) show('');
  const scripts = await loadScripts(embed, byId('block-faults'));
  if (!scripts || embed !== latest.embed) return;
  show(
    blockOf(
      embed,
      scripts.map(({ address }) => address),
    ),
  );
}

function fileNameOf({ title, tag }) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words?.join('-') ?? tag}.html`;
}

async function download({ detail: clicks }) {
  if (isDownloading || clicks > 1) return;
  isDownloading = true;
  const { embed, fields } = latest;
  const scripts = await loadScripts(embed, byId('download-faults'));
  isDownloading = false;
  if (!scripts) return;
  const page = pageOf(
    embed,
    scripts.map(({ code }) => code),
    fields,
  );
  const file = new Blob([page], { type: 'text/html' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: fileNameOf(embed),
  });
  link.click();
  // Safari reads the address only once the visitor has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  byId('downloaded').textContent =
    `Look for ${link.download} (${sizeInWords(file.size)}) in your downloads.`;
}

/** `fields` are what the file needs to restore the design, and `hosted` is its address, if it has one. */
export function showOutputs(embed, fields, hosted) {
  latest = { embed, fields };
  byId('frame-snippet').textContent = frameOf(embed, hosted || 'https://example.com/game.html');
  byId('copy-frame').disabled = !hosted;
  byId('needs-address').hidden = Boolean(hosted);
  byId('downloaded').textContent = '';
  showBlock();
}

byId('download').addEventListener('click', download);
byId('block').addEventListener('toggle', () => latest && showBlock());
