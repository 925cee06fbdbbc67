/** What all the pages share: the markup around them, and a content policy that allows only their own files. */
import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import { STYLES } from './styles.js';

export type Markup = ReturnType<typeof html>;

export interface Page {
  language: string;
  title: string;
  head?: Markup;
  body: Markup;
  /** The sources that may frame it, as in a content policy. */
  framedBy: string;
  status?: 404;
}

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 14 14"><path fill="#ff5c8a" d="M5 0h4v1h1v4H9v1H5V5H4V1h1z"/><path fill="#c9c1e0" d="M6 6h2v4H6z"/><path fill="#ffd23f" d="M1 10h12v1h1v3H0v-3h1z"/></svg>',
)}`;

/** Behind a proxy, only the browser knows whether the list's address ends in the slash that its links need. */
const ADD_SLASH = `if (!location.pathname.endsWith('/')) history.replaceState(null, '', location.origin + location.pathname + '/' + location.search);`;
export const ADD_SLASH_SCRIPT = raw(`<script>${ADD_SLASH}</script>`);

const sourceOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const POLICY = [
  "default-src 'none'",
  `script-src 'self' ${sourceOf(ADD_SLASH)}`,
  `style-src 'self' ${sourceOf(STYLES)}`,
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types lit-html 'allow-duplicates'",
].join('; ');

/**
 * The way from a page up to the server's root, given the number of parts in its route. Every address
 * in a page is relative, since a proxy may have taken a prefix off the path.
 */
export function rootFrom({ req }: Context, parts: number): string {
  const hasSlash = new URL(req.url).pathname.endsWith('/');
  return '../'.repeat(hasSlash ? parts : parts - 1) || './';
}

export function sendPage(context: Context, page: Page): Response | Promise<Response> {
  context.header('Content-Security-Policy', `${POLICY}; frame-ancestors ${page.framedBy}`);
  context.header('Referrer-Policy', 'same-origin');
  return context.html(
    html`<!doctype html>
      <html lang="${page.language}">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="theme-color" content="#0d0a17" />
          <title>${page.title}</title>
          <link rel="icon" href="${ICON}" />
          ${raw(`<style>${STYLES}</style>`)} ${page.head}
        </head>
        <body>
          ${page.body}
        </body>
      </html>`,
    page.status,
  );
}
