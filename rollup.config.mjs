/** The CDN scripts, from the modules that `npm run build` has compiled into dist. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from 'oxc-minify';

const modulesIn = (folder) =>
  readdirSync(`src/${folder}`)
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => folder + path.basename(file, '.ts'));

/** Each element has an entry point at the top of src, named after its tag. */
const tags = modulesIn('').filter((entry) => entry.includes('-'));
const locales = modulesIn('locales/');

/**
 * What Lit keeps on `window` and `Symbol`. There a host page's own Lit would warn of a second copy,
 * and its hydration would take the loader's notice for a server's rendering.
 */
const LIT_GLOBALS =
  /(?:[\w$]+\.)?\b((?:litHtml|litElement|reactiveElement)(?:Versions|\w+Support)|litPropertyMetadata)\b|\bSymbol\.(metadata)\b/g;
const privateLit = {
  name: 'private-lit',
  intro: (chunk) =>
    chunk.moduleIds.some((id) => id.includes('lit-html')) ? 'const litGlobals = {};' : '',
  transform: (code) => code.replace(LIT_GLOBALS, 'litGlobals.$1$2'),
};

/**
 * Colyseus offers browsers only CommonJS, so this takes its ES modules, without Node's WebSocket.
 * Its msgpackr tries `new Function`, which a content policy would report, and works without it.
 */
const colyseusModules = {
  name: 'colyseus-modules',
  resolveId(name) {
    if (name === 'ws') return '\0ws';
    if (['colyseus.js', '@colyseus/schema'].includes(name))
      return fileURLToPath(import.meta.resolve(name));
  },
  load: (id) => (id === '\0ws' ? 'export default undefined;' : null),
  transform: (code, id) =>
    id.includes('msgpackr') ? code.replaceAll('new Function', 'new BlockedFunction') : null,
};

const minifyTemplates = () =>
  minifyLiterals({
    // A pattern, because a glob would not reach packages outside this folder.
    exclude: /node_modules/,
    failOnError: true,
    options: {
      // CSS with a `${}` is left as it is: the minifier drops the semicolon in `margin: 0 ${gap};`.
      shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
      shouldMinify: ({ tag, parts }) =>
        ['html', 'svg'].includes(tag) && !parts.some(({ text }) => /\sstyle="|<style/.test(text)),
      minifyOptions: {
        // A template is a fragment, so a space at its edge or beside a `${}` may part two words.
        conservativeCollapse: true,
        // Without its slash, a shape in an `svg` template would swallow the shapes after it.
        keepClosingSlash: true,
        removeEmptyAttributes: false,
      },
    },
  });

/** By the folder of each package, in place of the notices in its files. */
const CREDITS = {
  'lit-html': 'Lit, Copyright 2017 Google LLC, BSD-3-Clause',
  valibot: 'Valibot, Copyright Fabian Hiller, MIT',
  mediabunny:
    'Mediabunny, Copyright Vanilagy and contributors, MPL-2.0, source at https://github.com/Vanilagy/mediabunny',
  'colyseus.js': 'Colyseus, Copyright Endel Dreyer, MIT',
  msgpackr: 'msgpackr, Copyright Kris Zyp, MIT',
  uqr: 'uqr, Copyright Project Nayuki and Anthony Fu, MIT',
  flatqueue: 'flatqueue, Copyright 2025 Volodymyr Agafonkin, ISC',
};

function noticeFor({ moduleIds }) {
  const folders = moduleIds.flatMap((id) => id.split(/[\\/]/));
  const credits = Object.keys(CREDITS)
    .filter((name) => folders.includes(name))
    .map((name) => CREDITS[name]);
  if (credits.length > 0) return `/*! arcade-elements, MIT. Includes ${credits.join('; ')}. */`;
}

/** So that a server that imports a script by mistake gets nothing, instead of an error. */
const IN_A_BROWSER = 'if (globalThis.document)';

/** Chrome then compiles a script as it arrives, off the main thread, not each function at its first call. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad';

const shrink = (compilesEarly) => ({
  name: 'shrink',
  async renderChunk(code, chunk, { format }) {
    const result = await minify(chunk.fileName, code, {
      module: format === 'es',
      compress: { target: ['es2022', 'safari15.4'] },
      // Pure ASCII reads the same in a page of any encoding.
      codegen: { asciiOnly: true, legalComments: 'none' },
    });
    if (result.errors.length > 0) this.error(result.errors[0].message);
    return [noticeFor(chunk), compilesEarly && COMPILE_EARLY, result.code]
      .filter(Boolean)
      .join('\n');
  },
});

/** Gives the loader a hash of the games' scripts, so that a cache never pairs it with older ones. */
const stampBuild = {
  name: 'stamp-build',
  transform(code) {
    const hash = createHash('sha256');
    for (const tag of tags) hash.update(readFileSync(`dist/cdn/${tag}.js`));
    return code.replace('BUILD_HASH', hash.digest('hex').slice(0, 10));
  },
};

/** Mediabunny and Colyseus have import cycles, and compiler helpers that look for a `this`. Neither does harm. */
function onLog(level, log, report) {
  const isKnown = ['CIRCULAR_DEPENDENCY', 'THIS_IS_UNDEFINED'].includes(log.code);
  if (!isKnown || !(log.ids ?? [log.id]).every((id) => /mediabunny|colyseus/.test(id)))
    report(level, log);
}

/** One minified file with its dependencies. */
function cdnFile(entry, name, format) {
  const isScript = format === 'iife';
  const isOneElement = tags.includes(entry);
  return {
    input: `dist/${entry}.js`,
    onLog,
    // A classic script could offer exports only through a global.
    preserveEntrySignatures: !isScript && 'strict',
    output: {
      file: `dist/cdn/${name}.js`,
      format,
      inlineDynamicImports: true,
      generatedCode: 'es2015',
      banner: isScript ? IN_A_BROWSER : '',
    },
    plugins: [
      colyseusModules,
      nodeResolve({ exportConditions: ['browser', 'production'], ignoreSideEffectsForRoot: true }),
      minifyTemplates(),
      entry === 'auto' ? stampBuild : privateLit,
      shrink(isOneElement),
    ],
  };
}

export default [
  ...tags.map((tag) => cdnFile(tag, tag, 'iife')),
  ...locales.map((locale) => cdnFile(locale, locale, 'iife')),
  cdnFile('index', 'all', 'iife'),
  cdnFile('headless', 'headless', 'es'),
  cdnFile('clips', 'clips', 'es'),
  cdnFile('kit', 'kit', 'es'),
  cdnFile('auto', 'auto', 'iife'),
];
