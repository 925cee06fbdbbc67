/** The app of react.test.mjs, which reads and drives it through the global `app`. */
import { ArcadeLeaderboard } from 'arcade-elements/react/arcade-leaderboard';
import { DiggerGame } from 'arcade-elements/react/digger-game';
import { JustDig } from 'arcade-elements/react/just-dig';
import { createRef, useState } from 'react';

const app = (globalThis.app = { ref: createRef(), heard: new Set(), pilotMoves: 0 });

export function App() {
  const [changed, change] = useState({});
  app.change = change;
  return (
    <>
      <DiggerGame
        ref={app.ref}
        id="game"
        className="wide"
        seed="first"
        timeLimit={60}
        muted={false}
        noStorage
        ai
        labels={{ play: () => 'Go' }}
        skin={{ colours: { ground: 'tan' } }}
        keys={{ action: ['KeyZ'] }}
        pilot={() => ({ act: () => (app.pilotMoves++, 0) })}
        onGameStart={(event) => app.heard.add(event.detail.seed)}
        {...changed}
      >
        <p slot="hud">Hello</p>
      </DiggerGame>
      <JustDig racer="Robot" ai hidden />
      <ArcadeLeaderboard for="game" token="secret" />
    </>
  );
}
