import { Hono } from 'hono';
import { Refusal } from '../refusal.js';
import { adminRoutes } from './admin-routes.js';
import { guards } from './guards.js';
import { TooManyRequests } from './limits.js';
import { pageRoutes } from './page-routes.js';
import { publicRoutes } from './public-routes.js';
import type { Env, Service } from './service.js';

export function createApp(service: Service, basePath: string): Hono<Env> {
  const app = new Hono<Env>({ strict: false }).basePath(basePath);

  app.use(async (context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    // The element counts down by this, and not by its visitor's clock.
    context.header('Date', new Date().toUTCString());
    // PostgreSQL fails on such a text, which must not read as the database being down.
    if (context.req.url.includes('%00'))
      throw new Refusal('bad-request', 'The address holds a NUL.');
    await next();
  });
  // Before the guards, so that no rate limit stops a monitor.
  app.get('/health', async (context) => {
    await service.database.checkHealth();
    return context.json({ ok: true });
  });
  app.use(...guards(service));
  app.route('/', publicRoutes(service));
  app.route('/', pageRoutes(service));
  if (service.adminToken) app.route('/admin', adminRoutes(service, service.adminToken));

  app.all('*', () => {
    throw new Refusal('not-found', 'There is no such route.');
  });
  app.onError((error, context) => {
    const { status, code, message } =
      error instanceof Refusal ? error : new Refusal('failed', 'The server has failed.');
    if (status >= 500) service.onError(error);
    if (status === 503) context.header('Retry-After', '5');
    if (error instanceof TooManyRequests) context.header('Retry-After', String(error.retryAfter));
    return context.json({ error: { code, message } }, status);
  });
  return app;
}
