/** Finds, and if need be installs, the browsers that the tests run in. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { fail, installFromApt, ROOT, succeeds } from './commands.mjs';

const CACHE = path.join(ROOT, '.cache/browser');
/** Holds the path of the browser that was downloaded into the cache. */
const DOWNLOAD_NOTE = path.join(CACHE, 'executable.txt');
const isRoot = process.getuid?.() === 0;

export const BROWSER_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  // Emulating a GPU costs far more than drawing without one.
  '--disable-gpu',
  // Chrome refuses to start its sandbox as root.
  ...(isRoot ? ['--no-sandbox'] : []),
];

const NO_BROWSER = `The browser tests need Chrome or Chromium. Install one, for example with
  sudo apt-get install chromium          (Debian)
  brew install --cask google-chrome      (macOS)
  winget install Google.Chrome           (Windows)
or set CHROME_PATH to the executable of one that you have.`;

const within = (folders, names) =>
  names.flatMap((name) => folders.filter(Boolean).map((folder) => path.join(folder, name)));
const onPath = (names) => within((process.env.PATH ?? '').split(path.delimiter), names);

function usualPlaces() {
  const { env, platform } = process;
  if (platform === 'darwin') {
    return within(
      ['/Applications', path.join(homedir(), 'Applications')],
      ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
        (app) => `${app}.app/Contents/MacOS/${app}`,
      ),
    );
  }
  if (platform === 'win32') {
    return within(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      [
        'Google/Chrome/Application/chrome.exe',
        'Chromium/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
    );
  }
  return onPath([
    'google-chrome-stable',
    'google-chrome',
    'chromium',
    'chromium-browser',
    'microsoft-edge',
  ]);
}

// Ubuntu's chromium-browser can be a stub that only asks for a snap, so existing is not enough.
const works = (file) =>
  existsSync(file) &&
  (process.platform === 'win32' || succeeds(file, ['--version'], { stdio: 'ignore' }));

/** The browser's executable, or undefined if this machine has none. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROME_PATH names no file: ${chosen}`);
  const downloaded = existsSync(DOWNLOAD_NOTE) ? [readFileSync(DOWNLOAD_NOTE, 'utf8')] : [];
  return [...usualPlaces(), ...downloaded].find(works);
}

async function download() {
  console.log(`Downloading Chrome into ${path.relative(ROOT, CACHE)}.`);
  try {
    const { detectBrowserPlatform, install, resolveBuildId } = await import('@puppeteer/browsers');
    const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
    const { executablePath } = await install({ browser: 'chrome', buildId, cacheDir: CACHE });
    writeFileSync(DOWNLOAD_NOTE, executablePath);
  } catch (error) {
    console.error(`The download failed: ${error.message}`);
  }
}

/** Makes sure that `findBrowser` finds one, or ends this process saying what to install. */
export async function ensureBrowser() {
  if (findBrowser()) return;
  console.log('Found no Chrome or Chromium for the browser tests.');
  installFromApt('chromium');
  if (!findBrowser()) await download();
  if (!findBrowser()) fail(NO_BROWSER);
}

function findFirefox() {
  const windows = within([process.env.PROGRAMFILES], ['Mozilla Firefox/firefox.exe']);
  return (
    process.env.FIREFOX_PATH ??
    [
      ...onPath(['firefox-esr', 'firefox']),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...windows,
    ].find(works)
  );
}

/** Firefox's executable. Without one, it ends this process saying what to install. */
export function ensureFirefox() {
  if (!findFirefox()) installFromApt('firefox-esr');
  return (
    findFirefox() ??
    fail('Found no Firefox. Install it (sudo apt-get install firefox-esr), or set FIREFOX_PATH.')
  );
}

const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'xvfb'];

const hasWebKit = () =>
  ['WebKitWebDriver', 'Xvfb'].every((program) => onPath([program]).some(existsSync));

/** WebKitGTK's driver and its display. Without them, it ends this process saying what to install. */
export function ensureWebKit() {
  if (!hasWebKit()) installFromApt(...WEBKIT_PACKAGES);
  if (!hasWebKit())
    fail(`The WebKit tests need Linux, and: sudo apt-get install ${WEBKIT_PACKAGES.join(' ')}`);
}
