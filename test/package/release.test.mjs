/** What a release would publish. `npm run test:package` builds it first. */
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/commands.mjs';
import { pack, PACKAGE, readJson, run, writeFiles } from './projects.mjs';

const CODE = /^ *```[^]*?^ *```|`[^`\n]*`/gm;
const LINK = /(?<=\]\(|^\[[^\]]+\]: |\b(?:src|href)=")[^\s)"]+/gm;

const scratch = mkdtempSync(path.join(tmpdir(), 'arcade-release-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

/** The files that a page links to or shows. */
function targetsOf(page) {
  return (readFileSync(page, 'utf8').replace(CODE, '').match(LINK) ?? [])
    .filter((link) => !/^(\w+:|#)/.test(link))
    .map((link) => path.resolve(path.dirname(page), decodeURI(link.split('#')[0])));
}

for (const folder of ['.', ...PACKAGE.workspaces]) {
  const { name, version } = readJson(ROOT, folder, 'package.json');

  describe(`the tarball of ${name}`, () => {
    const unpacked = path.join(scratch, name, 'package');
    let tarball;
    let files;

    before(async () => {
      tarball = await pack(scratch, path.join(ROOT, folder));
      await run(`tar -xf "${tarball}"`, writeFiles(path.dirname(unpacked), {}));
      files = readdirSync(unpacked, { recursive: true });
    });

    it('passes publint', async () => {
      await run(`npx --no -- publint run "${tarball}" --strict`, ROOT);
    });

    it('passes a dry run of npm publish', async () => {
      // Offline with an empty cache, so that it still passes once this version is published.
      const options = `--dry-run --ignore-scripts --offline --cache "${path.join(scratch, 'cache')}"`;
      const output = await run(`npm publish ${options}`, unpacked, { npm_config_loglevel: 'warn' });
      assert.ok(output.includes(`+ ${name}@${version}`), output);
      assert.doesNotMatch(output, /auto-corrected/);
    });

    it('has a README, a licence and no dead link', () => {
      for (const file of ['README.md', 'LICENSE']) assert.ok(files.includes(file), file);
      const targets = files
        .filter((file) => file.endsWith('.md'))
        .flatMap((file) => targetsOf(path.join(unpacked, file)));
      if (folder === '.') assert.ok(targets.includes(path.join(unpacked, 'docs', 'reference.md')));
      assert.deepEqual(
        targets.filter((target) => !target.startsWith(unpacked) || !existsSync(target)),
        [],
      );
    });
  });
}
