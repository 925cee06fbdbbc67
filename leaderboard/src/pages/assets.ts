/** The files that the pages load, from the two installed packages. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { Refusal } from '../refusal.js';
import { digestOf } from '../secrets.js';
import { LOOKS } from './built-in-games.js';
import { WORDS } from './words.js';

interface Asset {
  tag: string;
  plain: Uint8Array<ArrayBuffer>;
  zipped?: Uint8Array<ArrayBuffer>;
}

const TAGS = Object.keys(LOOKS);
const LOCALES = Object.keys(WORDS).filter((language) => language !== 'en');
const SCRIPTS = [...TAGS, 'arcade-leaderboard', 'all', ...LOCALES.map((each) => `locales/${each}`)];

/** A name in an address is looked up here, and never becomes a path. */
const FILES = new Map<string, readonly [owner: string, file: string]>([
  ...SCRIPTS.map((name) => [`${name}.js`, ['arcade-elements', `dist/cdn/${name}.js`]] as const),
  ...TAGS.map((tag) => [`${tag}.jpg`, ['arcade-leaderboard', `pictures/${tag}.jpg`]] as const),
  ['admin.js', ['arcade-leaderboard', 'dist/admin/admin.js']],
  ['admin.css', ['arcade-leaderboard', 'dist/admin/admin.css']],
]);

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.jpg': 'image/jpeg',
};

/** By the package's name, since a host's bundler moves this module, and may leave it no `url`. */
function folderOf(owner: string): string {
  const here = import.meta.url || path.resolve(process.argv[1] ?? 'index.js');
  return path.dirname(createRequire(here).resolve(`${owner}/package.json`));
}

async function read(owner: string, file: string): Promise<Asset> {
  try {
    const plain = await readFile(path.join(folderOf(owner), file));
    const zipped = file.endsWith('.jpg') ? undefined : await promisify(gzip)(plain);
    return { tag: `W/"${digestOf(plain.toString('latin1')).slice(0, 16)}"`, plain, zipped };
  } catch (cause) {
    throw new Refusal('failed', `The pages need ${owner} installed beside the server.`, { cause });
  }
}

/** Each file is read when it is first asked for, so that a server without them still starts. */
export class Assets {
  readonly #read = new Map<string, Promise<Asset>>();

  /** Throws if the file is not installed. */
  load(name: string): Promise<Asset> {
    const place = FILES.get(name);
    if (!place) throw new Refusal('not-found', 'There is no such file.');
    const asset = this.#read.get(name) ?? read(...place);
    this.#read.set(name, asset);
    asset.catch(() => this.#read.delete(name));
    return asset;
  }

  async send(context: Context, name: string): Promise<Response> {
    const { tag, plain, zipped } = await this.load(name);
    // A browser asks each time, so that it never plays by older rules than the server's.
    context.header('Cache-Control', 'no-cache');
    context.header('ETag', tag);
    context.header('Vary', 'Accept-Encoding', { append: true });
    if (context.req.header('If-None-Match')?.includes(tag)) return context.body(null, 304);
    context.header('Content-Type', TYPES[path.extname(name)]);
    const encodings = parseAccept(context.req.header('Accept-Encoding') ?? '');
    const takesGzip = encodings.some(({ type, q }) => type === 'gzip' && q > 0);
    if (zipped && takesGzip) return context.body(zipped, 200, { 'Content-Encoding': 'gzip' });
    return context.body(plain);
  }
}
