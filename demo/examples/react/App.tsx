import { DiggerGame } from 'arcade-elements/react/digger-game';
import { useRef, useState } from 'react';

export function App() {
  const game = useRef<DiggerGame>(null);
  const [score, setScore] = useState(0);

  return (
    <>
      <p>
        Score: <output>{score}</output>{' '}
        <button onClick={() => game.current?.restart()}>Restart</button>
      </p>
      <DiggerGame
        ref={game}
        seed="example"
        aiSpeed={2}
        labels={{ play: 'Dig in' }}
        onGameStart={() => setScore(0)}
        onScore={(event) => setScore(event.detail.score)}
      >
        <p slot="gameover">Thanks for playing.</p>
      </DiggerGame>
    </>
  );
}
