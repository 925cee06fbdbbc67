/** A game's page: options from the address, links to the board, and the event log. */
import { linkToBoardOf } from './board-links.js';
import { enableCopyButtons } from './copy.js';
import { levelsInAddress } from './levels-address.js';

/** An address may set these and nothing else, or a link could plant `onclick` or `style`. */
const ATTRIBUTES = [
  'seed',
  'pace',
  'start-stage',
  'start-lives',
  'time-limit',
  'ai',
  'ai-speed',
  'ai-skill',
  'overlay',
  'muted',
  'volume',
  'touch',
  'no-demo',
  'no-ai',
  'no-toolbar',
  'no-pointer',
  'storage-key',
  'no-storage',
];
const SUMMARIES = {
  gamestart: ({ seed }) => `seed ${seed}`,
  score: ({ points, reason, score }) => `+${points} ${reason} = ${score}`,
  death: ({ cause, lives }) => `${cause}, ${lives} left`,
  stageclear: ({ cleared }) => `stage ${cleared}`,
  gameover: ({ score, record }) => `${score} points${record ? ', a record' : ''}`,
  phasechange: ({ phase }) => phase,
  settingchange: ({ name, value }) => `${name} = ${value}`,
};
const LOG_LINES = 50;

const game = document.querySelector('.stage > *');
const log = document.getElementById('log');

function logEvent({ type, detail }) {
  const line = document.createElement('li');
  line.dataset.type = type;
  line.append(
    Object.assign(document.createElement('b'), { textContent: type }),
    ` ${SUMMARIES[type](detail)}`,
  );
  log.prepend(line);
  log.children[LOG_LINES]?.remove();
}

for (const type of Object.keys(SUMMARIES)) game.addEventListener(type, logEvent);

const options = new URLSearchParams(location.search);
for (const name of ATTRIBUTES) if (options.has(name)) game.setAttribute(name, options.get(name));
if (levelsInAddress()) game.levels = levelsInAddress();
// A link that differs only in its levels loads no new page by itself.
addEventListener('hashchange', () => levelsInAddress() && location.reload());
linkToBoardOf(game);
game.focus();

document.getElementById('how-to-play').textContent = game.constructor.defaultLabels.howToPlay;
enableCopyButtons();
