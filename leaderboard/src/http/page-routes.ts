import { Hono } from 'hono';
import { html } from 'hono/html';
import { Assets } from '../pages/assets.js';
import { rootFrom, sendPage } from '../pages/document.js';
import { listPage, noBoardPage, playPage } from '../pages/public-pages.js';
import type { Service } from './service.js';

export function pageRoutes(service: Service): Hono {
  const routes = new Hono();
  const assets = new Assets();

  routes.get('/', (context) => sendPage(context, listPage(service, context)));

  routes.get('/boards/:board/play', async (context) => {
    const board = service.boards.get(context.req.param('board'));
    if (!board) return sendPage(context, noBoardPage(service, context));
    // Without its scripts, an error that names the cause is better than an empty page.
    await assets.load('arcade-leaderboard.js');
    return sendPage(context, playPage(service, context, board));
  });

  routes.get('/assets/:name{.+}', (context) => assets.send(context, context.req.param('name')));

  if (!service.adminToken) return routes;

  // The page holds no data. It asks for the token, and sends it to the routes under it.
  routes.get('/admin', async (context) => {
    await assets.load('admin.js');
    const root = rootFrom(context, 1);
    context.header('X-Frame-Options', 'DENY');
    context.header('Cross-Origin-Opener-Policy', 'same-origin');
    return sendPage(context, {
      language: 'en',
      title: 'Leaderboard admin',
      framedBy: "'none'",
      head: html`<meta name="robots" content="noindex" />
        <link rel="stylesheet" href="${root}assets/admin.css" />
        <script defer src="${root}assets/admin.js"></script>
        <script async src="${root}assets/all.js"></script>`,
      body: html`<admin-page routes="${root}admin/"></admin-page>
        <noscript>This page needs JavaScript.</noscript>`,
    });
  });

  return routes;
}
