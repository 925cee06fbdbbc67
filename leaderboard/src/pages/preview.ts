/** The Open Graph tags, from which a chat program makes a link's preview. */
import type { Context } from 'hono';
import { html } from 'hono/html';
import type { Markup } from './document.js';

/**
 * A preview needs its picture's whole address. These headers are believed from anyone, because the
 * page is not cached, and so a false one misleads only its sender.
 */
function publicAddress({ req }: Context, relative: string): string {
  const forwarded = (name: string): string | undefined =>
    req.header(`X-Forwarded-${name}`)?.split(',')[0].trim() || undefined;
  const { protocol, host, pathname } = new URL(req.url);
  const scheme = forwarded('Proto') === 'https' ? 'https:' : protocol;
  const prefix = forwarded('Prefix')?.replace(/^\/?(.*?)\/?$/, '/$1') ?? '';
  const path = (prefix === '/' ? '' : prefix) + pathname;
  const page = `${scheme}//${forwarded('Host') ?? host}${path}`;
  const base = URL.canParse(page) ? page : req.url;
  // The list is the root, whether or not its address ends in a slash.
  return new URL(relative, relative.startsWith('../') ? base : base.replace(/\/?$/, '/')).href;
}

export function previewTags(
  context: Context,
  title: string,
  description: string,
  picture: string | undefined,
): Markup {
  return html`<meta name="description" content="${description}" />
    <meta property="og:type" content="website" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    ${
      picture &&
      html`<meta property="og:image" content="${publicAddress(context, picture)}" />
        <meta property="og:image:width" content="1200" />
        <meta property="og:image:height" content="630" />
        <meta name="twitter:card" content="summary_large_image" />`
    }`;
}
