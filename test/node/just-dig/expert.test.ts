import assert from 'node:assert/strict';
import { test } from 'node:test';
import { justDig } from '../../../src/games/just-dig/game.js';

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
