/** The list of boards, and the page on which one is played. */
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { Board } from '../board.js';
import type { Service } from '../http/service.js';
import { lookOf, titleOf } from './built-in-games.js';
import { ADD_SLASH_SCRIPT, rootFrom, type Markup, type Page } from './document.js';
import { languageOf, type Language } from './language.js';
import { previewTags } from './preview.js';
import type { Words } from './words.js';

/** A page that frames the game uses the server as much as one that calls it. */
const framedBy = ({ origins }: Service): string =>
  origins ? ["'self'", ...origins].join(' ') : '*';

/** Names the game too, where the title does not. */
function kindOf(board: Board, words: Words): string {
  const game = board.title && lookOf(board)?.title;
  return game ? `${game} · ${words[board.kind]}` : words[board.kind];
}

function card(board: Board, { words, query }: Language): Markup {
  const isPlayable = lookOf(board) !== undefined;
  // Lazy, or the browser would fetch it before the address has its slash.
  const picture = html`<img
    src="assets/${board.tag}.jpg"
    alt=""
    width="1200"
    height="630"
    loading="lazy"
  />`;
  return html`<li data-game="${board.tag}">
    <a class="card" href="boards/${board.name}/play${query}">
      ${isPlayable && picture}
      <hgroup>
        <h2>${titleOf(board)}</h2>
        <p class="kind">${kindOf(board, words)}</p>
      </hgroup>
      <span class="button">${isPlayable ? words.play : words.scores}</span>
    </a>
  </li>`;
}

export function listPage(service: Service, context: Context): Page {
  const language = languageOf(context);
  const { boards: title, pitch } = language.words;
  const boards = [...service.boards.values()];
  const pictured = boards.find(lookOf);
  return {
    language: language.tag,
    title,
    framedBy: framedBy(service),
    head: html`${ADD_SLASH_SCRIPT}
    ${previewTags(context, title, pitch, pictured && `assets/${pictured.tag}.jpg`)}`,
    body: html`<main class="list">
      <header>
        <h1>${title}</h1>
        <p class="kind">${pitch}</p>
      </header>
      <ul>
        ${boards.map((board) => card(board, language))}
      </ul>
    </main>`,
  };
}

export function noBoardPage(service: Service, context: Context): Page {
  const { tag, words, query } = languageOf(context);
  return {
    language: tag,
    title: words.noBoard,
    framedBy: framedBy(service),
    status: 404,
    body: html`<main class="alone">
      <h1>${words.noBoard}</h1>
      <a class="button" href="${rootFrom(context, 3)}${query}">${words.boards}</a>
    </main>`,
  };
}

function stage({ tag }: Board, takesFocus: boolean): Markup {
  const focus = takesFocus ? ' autofocus' : '';
  return html`<div class="stage">${raw(`<${tag} id="game"${focus}></${tag}>`)}</div>`;
}

export function playPage(service: Service, context: Context, board: Board): Page {
  const { tag, locale, words } = languageOf(context);
  const root = rootFrom(context, 3);
  const isPlayable = lookOf(board) !== undefined;
  const notice = isPlayable ? service.accounts && words.accounts : words.ownGame;
  const title = board.title ?? `${titleOf(board)} · ${words[board.kind]}`;
  const picture = isPlayable ? `${root}assets/${board.tag}.jpg` : undefined;
  // Taking the focus would scroll the page around a frame, or scroll a notice out of view.
  const takesFocus = context.req.header('Sec-Fetch-Dest') === 'document' && !notice;
  const scripts = [
    ...(locale === 'en' ? [] : [`locales/${locale}`]),
    'arcade-leaderboard',
    ...(isPlayable ? [board.tag] : []),
  ];
  return {
    language: tag,
    title,
    framedBy: framedBy(service),
    head: html`${previewTags(context, title, notice ?? words.pitch, picture)}
    ${scripts.map((name) => html`<script defer src="${root}assets/${name}.js"></script>`)}`,
    body: html`<main class="${isPlayable ? 'play' : 'alone'}" data-game="${board.tag}">
      <header>
        <hgroup>
          <h1>${titleOf(board)}</h1>
          <p class="kind">${kindOf(board, words)}</p>
        </hgroup>
        ${notice && html`<p class="notice">${notice}</p>`}
        <noscript><p class="notice">${words.noScript}</p></noscript>
      </header>
      ${isPlayable && stage(board, takesFocus)}
      <arcade-leaderboard for="game" src="${root}boards/${board.name}"></arcade-leaderboard>
    </main>`,
  };
}
