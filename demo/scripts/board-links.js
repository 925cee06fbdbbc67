/** The links of a game's page. Each leads to the board that the visitor has before them. */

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

function pointLink(id, page, query) {
  const link = document.getElementById(id);
  link.href = `${page}?${new URLSearchParams(query)}`;
  return link;
}

function showLinks(game, board) {
  const page = `${game.localName}.html`;
  const exact = queryOf(board);
  // An event gives the date, but an embed of the daily board should move on each day.
  const query =
    game.seed === 'daily' && exact.seed === today() ? { ...exact, seed: 'daily' } : { ...exact };
  // A pace in the address takes the choice from the player, so it needs a reason to be there.
  if (!query.seed && query.pace === 'standard' && !game.hasAttribute('pace')) delete query.pace;

  pointLink('watch', page, { ...query, ai: '', overlay: '' });
  pointLink('daily', page, { ...query, seed: 'daily' });
  pointLink('embed', 'builder.html', { game: game.localName, ...query });
  if (!exact.seed) return;
  const share = pointLink('share', page, exact);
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
  showLinks(game, board);
}
