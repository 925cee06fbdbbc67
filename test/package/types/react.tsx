import 'arcade-elements/react';

export const right = [
  <digger-game seed={42} pace="relaxed" ai aiSpeed={2} className="game" />,
  <qbert-game ai-speed="2" no-demo labels={{ play: 'Go' }} onClick={(event) => event.clientX} />,
  <deep-miner ref={(game) => void game?.save()} onscore={(event) => event.detail.points} />,
  <just-dig ongameover={(event) => event.detail.won} />,
];

export const refused = [
  <digger-game speed={2} />, // wrong
  <digger-game score={2} />, // wrong
  <qbert-game pace="fast" />, // wrong
  <deep-miner ai-speed="fast" />, // wrong
  <just-dig onscore={(event) => event.detail.cause} />, // wrong
];
