import { causesOf } from '../core/levels.js';
import { BOARDS } from './boards.js';

const OWN = {
  title: 'Level editor',
  board: 'The map. Arrows move, and Space paints.',
  cell: 'Row {row}, column {column}: {name}',
  brushes: 'Paint with',
  tunnel: 'Tunnel',
  dirt: 'Dirt',
  emerald: 'Emerald',
  bag: 'Bag',
  gem: 'Gem',
  rock: 'Rock',
  nib: 'Nib',
  puffin: 'Puffin',
  mottle: 'Mottle',
  queue: 'Queue',
  enqueue: 'Add to the queue: {name}',
  dequeue: 'Take from the queue: {name}',

  undo: 'Undo',
  redo: 'Redo',
  maps: 'Maps',
  map: 'Map {number}',
  addMap: 'Add a map',
  removeMap: 'Remove this map',
  startFrom: 'Start from…',
  blank: 'A blank map',
  builtIn: 'Built-in map {number}',
  text: 'As text',
  fault: 'Line {line}: {cause}',
  moreFaults: 'More faults: {count}',
  notSaved: 'This draft cannot be stored here. Copy its text to keep it.',

  play: 'Play',
  back: 'Back to the editor',
  tryAi: 'Let the AI try',
  trying: 'The AI is playing: {seconds} s',
  stop: 'Stop',
  cleared: 'The AI cleared it in {seconds} s, with {score} points.',
  notCleared: 'The AI did not clear it, and scored {score}. A person still might.',
  watch: 'Watch it',

  share: 'Share',
  link: 'A link to play it',
  linkWithRun: 'A link to play it, and beat your {score}',
  tooLong: 'These maps are too long for a link. Send their text, or embed them.',
  snippet: 'To embed it',
  copy: 'Copy',
  copied: 'Copied',
};

export const LABELS: Readonly<Record<string, string>> = Object.freeze(
  Object.assign(OWN, ...BOARDS.map(({ format }) => causesOf(format))),
);
