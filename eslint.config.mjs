import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PURE = ['src/core/**', 'src/games/*/{sim,ai}/**', 'src/games/*/game.ts'];
// Engines round these differently, so they would break equal hashes.
const INEXACT =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow cbrt hypot';
const BASE_CLASSES = ['LitElement', 'ArcadeElement'];
const BROWSER_ONLY = Object.keys(globals.browser).filter((name) => !(name in globals.node));

export default [
  { ignores: ['**/dist', '**/.wireit', 'storybook-static', 'demo-static', '.cache'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  lit.configs['flat/recommended'],
  wc.configs['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
    settings: {
      lit: { elementBaseClasses: BASE_CLASSES },
      wc: { elementBaseClasses: BASE_CLASSES },
    },
    rules: { eqeqeq: ['error', 'smart'], 'lit/no-classfield-shadowing': 'error' },
  },
  {
    files: ['src/**', 'leaderboard/{src,admin}/**', 'rooms/src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'Intl', 'globalThis'],
      'no-restricted-properties': [
        'error',
        ...INEXACT.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines round ** differently; multiply.' },
      ],
    },
  },
  // The machine runs, and is tested, with no DOM.
  { files: ['src/shell/play/**'], rules: { 'no-restricted-globals': ['error', ...BROWSER_ONLY] } },
  // Chai asserts with bare property reads.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
];
