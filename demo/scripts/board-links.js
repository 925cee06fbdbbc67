/** The links of a game's page. Each leads to the board that the visitor has before them. */
import { fragmentFor } from './levels-address.js';
import { sharedRunIn } from './shared-run.js';

const USUAL = { seed: '', 'start-stage': 1, 'start-lives': 3, 'time-limit': null };

const today = () => new Date().toISOString().slice(0, 10);

function queryOf({ seed, pace, startStage, startLives, timeLimit }) {
  const all = {
    seed,
    pace,
    'start-stage': startStage,
    'start-lives': startLives,
    'time-limit': timeLimit,
  };
  return Object.fromEntries(Object.entries(all).filter(([name, value]) => value !== USUAL[name]));
}

function pointLink(id, page, query, levels) {
  const link = document.getElementById(id);
  link.href = `${page}?${new URLSearchParams(query)}${fragmentFor(levels)}`;
  return link;
}

function showLinks(game, board) {
  const page = `${game.localName}.html`;
  const exact = queryOf(board);
  // An event gives the date, but an embed of the daily board should move on each day.
  const query =
    game.seed === 'daily' && exact.seed === today() ? { ...exact, seed: 'daily' } : { ...exact };
  // A pace in the address takes the choice from the player, so it needs a reason to be there.
  const isPaceSet = game.hasAttribute('pace');
  const isOneBoard = query.seed && query.seed !== 'daily';
  if (!isOneBoard && query.pace === 'standard' && !isPaceSet) delete query.pace;
  const daily = { ...query, seed: 'daily' };
  if (!isPaceSet) delete daily.pace;
  const { levels } = board;

  pointLink('watch', page, { ...query, ai: '', overlay: '' }, levels);
  pointLink('daily', page, daily);
  pointLink('embed', 'builder.html', { game: game.localName, ...query }, levels);
  if (!exact.seed && !levels) return;
  const share = pointLink('share', page, exact, levels);
  share.textContent = share.href;
  document.getElementById('copy-link').disabled = false;
}

/** Follows the game's settings until a run begins, and from then on its last run. */
export function linkToBoardOf(game) {
  let board = game;
  game.addEventListener('gamestart', ({ detail }) => showLinks(game, (board = detail)));
  game.addEventListener('settingchange', ({ detail: { name, value } }) => {
    if (name !== 'pace') return;
    if (board !== game) board = { ...board, pace: value };
    showLinks(game, board);
  });
  // The title screen shows a link's level before any run begins.
  async function followLink() {
    const before = board;
    const { tag, run } = await sharedRunIn(location.hash);
    if (tag === game.localName && run?.levels && board === before) showLinks(game, (board = run));
  }
  addEventListener('hashchange', followLink);
  showLinks(game, board);
  followLink();
}
