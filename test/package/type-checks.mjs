/** Compiles code against the installed declarations, with each framework's own checker. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { attempt, writeFiles } from './projects.mjs';
import { snippetsIn } from './snippets.mjs';

const TSC_ERROR = /^(?:(.+)\((\d+),\d+\): )?error TS/gm;
const MARKED_WRONG = /(\/\/|<!--) wrong/;
const NODE_MODULES = { module: 'nodenext', moduleResolution: 'nodenext' };

export const TYPE_CHECKS = {
  TypeScript: { command: 'tsc', fixture: 'plain.ts', options: NODE_MODULES },
  'the TypeScript snippets': {
    command: 'tsc',
    language: 'ts',
    options: { ...NODE_MODULES, types: ['node'], skipLibCheck: true },
  },
  React: {
    command: 'tsc',
    fixture: 'react.tsx',
    language: 'tsx',
    example: '../react/*.tsx',
    options: { jsx: 'react-jsx', types: ['node'] },
  },
  Vue: { command: 'vue-tsc', fixture: 'Tags.vue', language: 'vue', example: '../vue/*.vue' },
  Svelte: {
    command: 'svelte-check --tsconfig tsconfig.json --output machine',
    errorPattern: /^\d+ ERROR "(.+?)" (\d+):/gm,
    fixture: 'Tags.svelte',
    language: 'svelte',
    example: '../svelte/*.svelte',
  },
};

/** The lines of the fixture that are marked wrong must fail to compile, and nothing else may. */
export async function checkTypes(project, check) {
  const { command, fixture, language, example, options, errorPattern = TSC_ERROR } = check;
  const source = fixture ? readFileSync(new URL(`types/${fixture}`, import.meta.url), 'utf8') : '';
  const folder = writeFiles(path.join(project, `types-${language ?? 'plain'}`), {
    ...(fixture && { [fixture]: source }),
    ...Object.fromEntries(snippetsIn(language).map(({ name, code }) => [name, code])),
    'tsconfig.json': {
      compilerOptions: {
        strict: true,
        target: 'es2022',
        module: 'preserve',
        moduleResolution: 'bundler',
        moduleDetection: 'force',
        types: [],
        skipLibCheck: false,
        // TypeScript's own files are slow to check, so only the plain fixture does.
        skipDefaultLibCheck: Boolean(language),
        noEmit: true,
        ...options,
      },
      vueCompilerOptions: { strictTemplates: true },
      include: ['*', example ?? []].flat(),
    },
  });
  const tool = path.join('..', 'node_modules', '.bin', command);
  const { succeeded, output } = await attempt(tool, folder);
  const failed = [...output.matchAll(errorPattern)].map(([, file, line]) => `${file}:${line}`);
  const marked = source
    .split('\n')
    .flatMap((text, index) => (MARKED_WRONG.test(text) ? `${fixture}:${index + 1}` : []));
  assert.deepEqual(new Set(failed), new Set(marked), `Expected ${marked}, but got:\n${output}`);
  assert.equal(succeeded, !marked.length, output);
}
