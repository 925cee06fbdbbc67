import 'arcade-elements/digger-game';
import 'arcade-elements/react';
import type { DiggerGame } from 'arcade-elements/digger-game';
import { useEffect, useRef, useState } from 'react';

export function App() {
  const ref = useRef<DiggerGame>(null);
  const [score, setScore] = useState(0);

  // Hydration applies no object props or listeners to a custom element, so an effect sets them.
  useEffect(() => {
    const game = ref.current!;
    const listening = new AbortController();
    game.labels = { play: 'Dig in' };
    game.addEventListener('score', (event) => setScore(event.detail.score), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  return (
    <>
      <p>
        Score: <output>{score}</output>
      </p>
      <digger-game ref={ref} seed="example" ai-speed={2} />
    </>
  );
}
