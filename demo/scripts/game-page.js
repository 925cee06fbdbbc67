/** Writes the page that the builder downloads, and reads a design back from it. */
import { soundKeyOf } from './chosen-files.js';
import { checkSize, textOf } from './disk-file.js';
import { GAMES } from './games.js';
import { escapeText, markupOf, openTag } from './snippet.js';

const DESIGN = 'arcade-elements-design';
const VERSION = 1;
const LARGEST_PAGE = 20_000_000;

const STYLE = `<style>
html { background: #15111f; color-scheme: dark; }
html, body { height: 100%; margin: 0; }
body { --arcade-radius: 0; }
body > :first-child { width: 100%; height: 100%; }
</style>`;

/** In a narrow frame the table's top shows under the game, so that people know to scroll. */
const TABLE_STYLE = `<style>
body > :first-child { height: calc(100% - 3rem); }
@media (min-width: 56rem) {
  body { display: grid; grid-template: 100% / minmax(0, 1fr) 21rem; }
  body > :first-child { height: 100%; }
  arcade-leaderboard { overflow-y: auto; margin-top: 0.5rem; }
}
</style>`;

/** Any site may frame the page, and no event holds anything private. */
const POST_EVENTS = `<script>
if (parent !== window)
  for (const type of ['gamestart', 'score', 'death', 'stageclear', 'medal', 'gameover', 'phasechange', 'settingchange', 'scoresubmit'])
    document.addEventListener(type, ({ detail }) => parent.postMessage({ source: 'arcade-elements', type, detail }, '*'));
</script>`;

const inlineScriptOf = (code) => `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

/** The design holds only the form's `fields`. Its files are read back from where the game has them. */
export function pageOf(embed, scripts, fields) {
  const design = JSON.stringify({ version: VERSION, fields });
  return `<!doctype html>
${openTag('html', { lang: embed.attributes.get('lang') ?? 'en' })}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(embed.title)}</title>
<link rel="icon" href="data:,">
${openTag('meta', { name: DESIGN, content: design })}
${STYLE}${embed.table ? TABLE_STYLE : ''}
</head>
<body>
${markupOf(embed)}
${POST_EVENTS}
${scripts.map(inlineScriptOf).join('\n')}
</body>
</html>
`;
}

function filesIn(game) {
  const { sprites, sounds = {}, music } = JSON.parse(game.getAttribute('skin') ?? '{}');
  return {
    ...sprites,
    ...Object.fromEntries(Object.entries(sounds).map(([role, src]) => [soundKeyOf(role), src])),
    music,
    logo: game.querySelector('img[slot=logo]')?.getAttribute('src'),
    font: game.querySelector('style')?.textContent.match(/url\(["']?([^"')]*)/)?.[1],
  };
}

function designIn(page, json) {
  try {
    const { version, fields } = JSON.parse(json);
    if (version > VERSION) return { isNewer: true };
    // The scripts come last, so a page with none was cut short.
    if (version !== VERSION || !page.querySelector('script')) return {};
    const game = page.querySelector(GAMES.map(({ tag }) => tag).join());
    return { design: { fields: { ...fields }, files: filesIn(game) } };
  } catch {
    return {};
  }
}

/** An error's message finishes a sentence that starts with the file's name. */
export async function readDesign(file) {
  const advice = 'Choose an HTML file that you downloaded here.';
  checkSize(file, LARGEST_PAGE, advice);
  // A parsed document runs no script and fetches nothing.
  const page = new DOMParser().parseFromString(await textOf(file), 'text/html');
  const json = page.querySelector(`meta[name=${DESIGN}]`)?.content;
  if (!json) throw new Error(`was not made by this builder. ${advice}`);
  const { design, isNewer } = designIn(page, json);
  if (isNewer) throw new Error('was made by a newer version of this builder.');
  if (!design) throw new Error('is damaged or incomplete, so its design cannot be read.');
  return design;
}
