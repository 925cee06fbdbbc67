import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { minify } from 'terser';

import { minifyTemplates } from './scripts/minify-templates.mjs';
import { privateNames } from './scripts/private-names.mjs';

/** Every file at the top of src is an entry point. */
const entries = readdirSync('src')
  .filter((file) => /(?<!\.d)\.ts$/.test(file))
  .map((file) => path.basename(file, '.ts'));

const clean = { name: 'clean', buildStart: () => rmSync('dist', { recursive: true, force: true }) };

/** Lit notes its versions on `window`, where a host page's own Lit would warn of a second copy. */
const LIT_GLOBALS = /(?:[\w$]+\.)?\b(litHtmlVersions)\b/g;
const privateLit = {
  name: 'private-lit',
  intro: 'const litGlobals = {};',
  transform: (code) => code.replace(LIT_GLOBALS, 'litGlobals.$1'),
};

/** In place of the copy of its notice that each of Lit's files carries. */
const NOTICE =
  '/*! arcade-elements, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */';

/** So that a server that imports a script by mistake gets nothing, instead of an error. */
const IN_A_BROWSER = 'if (globalThis.document)';

const shrink = (preamble) => ({
  name: 'shrink',
  async renderChunk(code, _chunk, { format }) {
    // One keyword compresses better than two, and the type checker has ruled out reassignment.
    const result = await minify(code.replace(/(?<=^\s*|for \()const (?=[\w${[])/gm, 'let '), {
      ecma: 2020,
      module: format === 'es',
      compress: {
        passes: 2,
        pure_getters: true,
        unsafe_arrows: true,
        unsafe_methods: true,
        keep_fargs: false,
        inline: 1,
      },
      mangle: { properties: { regex: new RegExp(`^(${privateNames(code).join('|')})$`) } },
      // Pure ASCII reads the same in a page of any encoding.
      format: { ascii_only: true, comments: false, preamble },
    });
    return result.code;
  },
});

const tags = entries.filter((entry) => entry.includes('-'));

/** Gives the loader a hash of the games' scripts, so that a cache never pairs it with older ones. */
const stampBuild = {
  name: 'stamp-build',
  transform(code) {
    const hash = createHash('sha256');
    for (const tag of tags) hash.update(readFileSync(`dist/cdn/${tag}.js`));
    return code.replace('BUILD_HASH', hash.digest('hex').slice(0, 10));
  },
};

const modules = {
  input: entries.map((entry) => `src/${entry}.ts`),
  external: (id) => !id.startsWith('.') && !path.isAbsolute(id),
  output: { dir: 'dist', format: 'es', preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [clean, typescript({ tsconfig: 'tsconfig.build.json' })],
};

/** One minified file with its dependencies. Made from the modules, so TypeScript runs once. */
function cdnFile(entry, name, format) {
  const isScript = format === 'iife';
  return {
    input: `dist/${entry}.js`,
    // A classic script could offer exports only through a global.
    preserveEntrySignatures: !isScript && 'strict',
    output: {
      file: `dist/cdn/${name}.js`,
      format,
      generatedCode: 'es2015',
      banner: isScript ? IN_A_BROWSER : '',
    },
    plugins: [
      nodeResolve({ exportConditions: ['browser', 'production'], ignoreSideEffectsForRoot: true }),
      minifyTemplates(),
      entry === 'auto' ? stampBuild : isScript && privateLit,
      shrink(isScript && entry !== 'auto' ? NOTICE : undefined),
    ],
  };
}

export default [
  modules,
  ...tags.map((tag) => cdnFile(tag, tag, 'iife')),
  cdnFile('index', 'all', 'iife'),
  cdnFile('headless', 'headless', 'es'),
  cdnFile('auto', 'auto', 'iife'),
];
