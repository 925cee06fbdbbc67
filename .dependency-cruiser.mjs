/** Who may import whom. `npm run lint` checks it, and refuses every cycle, type imports included. */

const LIT = 'node_modules/(lit|@lit/reactive-element)/';
const VALIBOT = 'node_modules/valibot/';
const FLATQUEUE = 'node_modules/flatqueue/';
const MEDIABUNNY = 'node_modules/mediabunny/';
const SIZE_RULES = 'shell/ui/styles/natural-size';

/** The layers of the shell, from the bottom. `under` is all that one of them may import. */
const SHELL_LAYERS = ['contract', 'settings', 'storage', 'play', 'page', 'controllers', 'ui'];
const under = (layer) => [
  ...['core/', 'input/', 'audio/', 'graphics/', VALIBOT],
  ...SHELL_LAYERS.slice(0, SHELL_LAYERS.indexOf(layer)).map((name) => `shell/${name}/`),
];

/** What an element that stands beside a game may share with it. The rest is the game's public face. */
const BESIDE_A_GAME = [
  ...[
    'contract/',
    'settings/(translate|objects)',
    'storage/store',
    'page/',
    'ui/icons/',
    'ui/styles/panel',
  ].map((part) => `shell/${part}`),
  ...[LIT, VALIBOT],
];

/**
 * For the start of a path in `src`, what it may import, and then what it may import as types only.
 * `~` is the file's own game.
 */
const LAYERS = {
  'core/': [['core/', FLATQUEUE, VALIBOT]],
  'input/': [['core/', 'input/']],
  'audio/': [['core/', 'audio/']],
  'graphics/': [['core/', 'graphics/']],

  'shell/contract/': [[...under('contract'), 'shell/contract/', LIT]],
  'shell/settings/': [[...under('settings'), 'shell/settings/', LIT]],
  'shell/storage/': [[...under('storage'), 'shell/storage/', LIT]],
  'shell/play/': [[...under('play'), 'shell/play/'], [LIT]],
  'shell/page/': [[...under('page'), 'shell/page/', LIT]],
  'shell/controllers/': [[...under('controllers'), 'shell/controllers/controller.ts', LIT]],
  'shell/ui/': [[...under('ui'), 'shell/ui/', LIT]],
  'shell/arcade-element.ts': [[...under('ui'), 'shell/ui/', LIT]],
  'shell/register.ts': [[...under('ui'), 'shell/', LIT]],

  'loader/': [['loader/', SIZE_RULES, 'shell/contract/browsers.ts']],

  'kit/(checks|define-game|definition|world|guards|testing).ts': [
    ['core/', 'kit/(checks|define-game|definition|world|guards).ts', VALIBOT],
  ],
  'kit/': [['kit/', 'core/', 'input/', 'audio/', 'graphics/', 'shell/', LIT, VALIBOT]],
  'locales/': [['shell/contract/locale.ts']],
  'editor/': [
    [
      'editor/',
      'core/',
      'graphics/',
      'input/keyboard',
      'games/[^/]+/editor-support.ts',
      ...BESIDE_A_GAME,
    ],
    ['shell/arcade-element.ts'],
  ],
  'clips/': [
    ['clips/', 'core/(math|sim|time).ts', 'graphics/layer.ts', MEDIABUNNY, ...BESIDE_A_GAME],
    ['shell/arcade-element.ts'],
  ],
  'leaderboard/': [
    ['leaderboard/', 'core/(game|hash|options|time).ts', ...BESIDE_A_GAME],
    ['shell/arcade-element.ts'],
  ],
  'race/': [
    [
      ...['race/', 'core/', 'input/', 'shell/settings/', 'shell/ui/key-caps'],
      ...['shell/play/(rounds|tick-clock)', ...BESIDE_A_GAME],
    ],
  ],
  'room/': [
    [
      ...['room/', 'race/(parts|session|styles|watch-page)', 'core/', 'input/', 'shell/settings/'],
      ...['shell/ui/key-caps', 'node_modules/(colyseus.js|uqr)/', ...BESIDE_A_GAME],
    ],
  ],

  '~/sim/': [['core/', '~/sim/', VALIBOT]],
  '~/ai/': [['core/', '~/sim/', '~/ai/']],
  '~/render/': [['core/', 'graphics/', '~/sim/', '~/render/'], ['~/ai/']],
  '~/(sounds|music).ts': [['core/', 'audio/', '~/sim/', '~/music.ts']],
  '~/ui/': [['core/', 'shell/contract/', 'shell/ui/icons/', '~/sim/', '~/ui/', LIT]],
  '~/steering': [['core/', 'input/', '~/sim/', '~/render/layout', '~/steering']],
  '~/game.ts': [['core/', '~/sim/', '~/ai/']],
  '~/editor-support.ts': [['graphics/', '~/']],
  '~/element.ts': [['core/', 'audio/sounds.ts', 'shell/', '~/']],
};

/** `game` is the pattern that stands for `~`. */
const pattern = (start, game) =>
  start.startsWith('node_modules/') ? start : `^src/${start.replace('~', `games/${game}`)}`;
const importer = (start) => pattern(start, '([^/]+)');
const imported = (start) => pattern(start, '$1');

function layerRules([layer, [values, types = []]]) {
  const from = { path: importer(layer) };
  const name = layer.replace('~', 'games/*');
  return [
    { name: `layer ${name}`, from, to: { pathNot: [...values, ...types].map(imported) } },
    ...types.map((type) => ({
      name: `types only in ${name}`,
      from,
      to: { path: imported(type), dependencyTypesNot: ['type-only'] },
    })),
  ];
}

const rules = [
  { name: 'no cycle', from: {}, to: { circular: true } },
  // An import that is not followed could hide a cycle. A query asks for a second copy.
  {
    name: 'no such file',
    from: {},
    to: { couldNotResolve: true, path: '^[.]', pathNot: 'dist/|[?]' },
  },
  ...Object.entries(LAYERS).flatMap(layerRules),
  // The files at the top of src are the entry points, which may import any layer.
  {
    name: 'in no layer',
    from: { path: '^src/.+/', pathNot: Object.keys(LAYERS).map(importer) },
    to: {},
  },
  {
    name: 'the server uses the public API',
    from: { path: '^leaderboard/(src|admin)/' },
    to: { path: '^src/' },
  },
  {
    name: 'the rooms server shares only the protocol with the element',
    from: { path: '^rooms/src/' },
    to: { path: '^src/', pathNot: '^src/(room/protocol|core/replay/input-log).ts' },
  },
  {
    name: 'no package in the loader',
    from: { path: '^src/auto.ts' },
    to: { path: 'node_modules/', reachable: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: ['node_modules/', '^dist/'] },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
