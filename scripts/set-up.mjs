/** Installs the packages and both browsers, one after the other, before checks that run side by side. */
import { ensureBrowser, ensureFirefox } from './browser.mjs';
import { ensureDependencies } from './install.mjs';

ensureDependencies();
await ensureBrowser();
ensureFirefox();
