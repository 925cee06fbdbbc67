/** Finds, and if need be installs, WebKitGTK's driver and the display that it draws on. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fail, installFromApt } from './commands.mjs';

const PACKAGES = ['webkit2gtk-driver', 'xvfb'];

const isOnPath = (program) =>
  process.env.PATH.split(path.delimiter).some((folder) => existsSync(path.join(folder, program)));
const isInstalled = () => ['WebKitWebDriver', 'Xvfb'].every(isOnPath);

/** Without them, it ends this process saying what to install. */
export function ensureWebKit() {
  if (!isInstalled()) installFromApt(...PACKAGES);
  if (!isInstalled())
    fail(`The WebKit tests need Linux, and: sudo apt-get install ${PACKAGES.join(' ')}`);
}
