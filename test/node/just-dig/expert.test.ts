import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { isSafe } from '../../../src/games/just-dig/ai/expert/lookahead.js';
import { allMoves, playMove } from '../../../src/games/just-dig/ai/moves.js';
import { digSim, justDig } from '../../../src/games/just-dig/game.js';
import { scene } from './scene.js';

function playWaves(skill) {
  const run = justDig.start({ seed: 'expert', startStage: 4 });
  const pilot = justDig.pilot({ skill });
  const reasons = new Set();
  while (!run.over && run.stage < 8)
    for (const { reason } of run.step(pilot.act(run))) reasons.add(reason);
  return { run, reasons };
}

test('the expert gathers gems and drops rocks, unhurt, and outscores the basic pilot', () => {
  const { run, reasons } = playWaves('expert');
  assert.ok(reasons.has('gem') && reasons.has('crush'));
  assert.equal(run.lives, 3);
  assert.ok(run.score > playWaves('basic').run.score);
});

test('the expert chooses alike whatever the coming luck', () => {
  const run = justDig.start({ seed: 'fair', startStage: 7 });
  const [pilot, twin] = [justDig.pilot(), justDig.pilot()];
  while (run.tick < 900) {
    const input = pilot.act(run);
    assert.equal(twin.act(run.clone({ luck: run.tick })), input);
    run.step(input);
  }
});

test('a move is safe only if one that is then on offer is safe too', () => {
  let checked = 0;
  // It pops a Nib in a Puffin's lane, with less and less time left to get out.
  for (let ticksLeft = 12; ticksLeft > 2; ticksLeft--) {
    const { state, hold, till } = scene(['.#....', '#D#nP#']);
    const [nib, puffin] = state.critters;
    hold(Input.Right | Input.Action, 1);
    Object.assign(nib, { puffs: 2, puffTicks: 25 });
    till(() => puffin.action === 'telegraph', Input.Action);
    puffin.ticks = ticksLeft;
    for (const move of allMoves(state).filter((each) => isSafe(state, each))) {
      const after = playMove(digSim.clone(state), move);
      assert.ok(
        allMoves(after).some((next) => isSafe(after, next)),
        `${move} with ${ticksLeft} ticks left`,
      );
      checked++;
    }
  }
  assert.ok(checked > 0);
});
