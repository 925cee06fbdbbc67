import { digger, Input } from 'arcade-elements/headless';

/** Digs towards the nearest emerald, firing whenever it can. */
function act({ player, emeralds, canFire }) {
  const distance = ({ x, y }) => Math.abs(x - player.x) + Math.abs(y - player.y);
  const [target] = emeralds.sort((a, b) => distance(a) - distance(b));
  if (!target) return Input.None;
  const across = target.x < player.x ? Input.Left : Input.Right;
  const along = target.y < player.y ? Input.Up : Input.Down;
  return (Math.abs(target.x - player.x) > 0.1 ? across : along) | (canFire ? Input.Action : 0);
}

const TEN_MINUTES = 36_000; // ticks
const run = digger.start({ seed: 'example' });
while (!run.over && run.tick < TEN_MINUTES) {
  for (const event of run.step(act(run.observe()))) {
    if (event.type === 'score') console.log(`+${event.points} ${event.reason}`);
  }
}
console.log(`Score: ${run.score}`);
