/** Installs the packages, the browsers and PostgreSQL, one after the other, before checks that run side by side. */
import { ensureBrowser, ensureFirefox } from './browser.mjs';
import { ensureDependencies } from './install.mjs';
import { ensurePgBouncer, ensurePostgres } from './postgres.mjs';
import { ensureWebKit } from './webkit.mjs';

ensureDependencies();
await ensureBrowser();
ensureFirefox();
ensureWebKit();
ensurePostgres();
ensurePgBouncer();
