import 'arcade-elements/react';
import { ArcadeEditor } from 'arcade-elements/react/arcade-editor';
import { ArcadeLeaderboard } from 'arcade-elements/react/arcade-leaderboard';
import { ArcadeRoom } from 'arcade-elements/react/arcade-room';
import { DeepMiner } from 'arcade-elements/react/deep-miner';
import { DiggerGame, type DiggerGameProps } from 'arcade-elements/react/digger-game';
import { createRef } from 'react';

declare const words: Record<string, string>;
const props: DiggerGameProps = { seed: 42, pace: 'relaxed', aiSpeed: 2, className: 'game' };

export const right = [
  <digger-game seed={42} pace="relaxed" ai aiSpeed={2} className="game" />,
  <qbert-game ai-speed="2" no-demo labels={{ play: 'Go' }} onClick={(event) => event.clientX} />,
  <deep-miner ref={(game) => void game?.save()} onscore={(event) => event.detail.points} />,
  <just-dig ongameover={(event) => event.detail.won} />,
  <digger-game labels={words} racer="You" />,
  <arcade-leaderboard labels={words} />,
  <DiggerGame {...props} racer="You" onGameOver={(event) => event.detail.won} />,
  <DiggerGame labels={{ goal: 'Dig', lives: ({ lives }) => `${lives}` }} />,
  <DiggerGame labels={words} skin={{ sprites: { emerald: '/bean.png' } }} />,
  <DiggerGame pilot={() => ({ act: (run) => Number(run.observe().canFire) })} />,
  <DeepMiner ref={createRef<DeepMiner>()} onClick={(event) => event.currentTarget.save()}>
    <p slot="title">Welcome</p>
  </DeepMiner>,
  <ArcadeEditor labels={words} onLevelChange={(event) => event.detail.levels} />,
  <ArcadeLeaderboard for="game" labels={words} onScoreSubmit={(event) => event.detail.rank} />,
  <arcade-room src="/rooms" time-limit="60" onraceover={(event) => event.detail.standings} />,
  <ArcadeRoom src="/rooms" timeLimit={60} onRaceOver={(event) => event.detail.standings[0].replay}>
    <DiggerGame />
  </ArcadeRoom>,
];

export const refused = [
  <digger-game speed={2} />, // wrong
  <digger-game score={2} />, // wrong
  <qbert-game pace="fast" />, // wrong
  <deep-miner ai-speed="fast" />, // wrong
  <just-dig onscore={(event) => event.detail.cause} />, // wrong
  <digger-game labels={{ plya: 'Go' }} />, // wrong
  <arcade-leaderboard labels={{ plya: 'Go' }} />, // wrong
  <DiggerGame labels={{ play: 'Go', gaol: 'Dig' }} />, // wrong
  <DeepMiner labels={{ plya: 'Go' }} />, // wrong
  <ArcadeEditor labels={{ plya: 'Go' }} />, // wrong
  <ArcadeLeaderboard labels={{ plya: 'Go' }} />, // wrong
  <ArcadeRoom labels={{ plya: 'Go' }} />, // wrong
  <DiggerGame pace="fast" />, // wrong
  <DiggerGame score={2} />, // wrong
  <DiggerGame onscore={() => {}} />, // wrong
  <DiggerGame onScore={(event) => event.detail.cause} />, // wrong
  <DeepMiner ref={createRef<DiggerGame>()} />, // wrong
];
