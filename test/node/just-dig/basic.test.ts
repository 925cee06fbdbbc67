import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { planBasic } from '../../../src/games/just-dig/ai/basic-planner.js';
import { TUNING } from '../../../src/games/just-dig/sim/tuning.js';
import { scene } from './scene.js';

test('the basic pilot dodges into a free cell, not onto the Nib that is biting', () => {
  const game = scene(['.#', '#DN', '.#', '.n']);
  game.state.digger.facing = Input.Down;
  game.until('windup', Input.Action);
  let intent = planBasic(game.state);
  for (let tick = 0; intent.move & Input.Action && tick < TUNING.attacks.nib.telegraph; tick++) {
    game.hold(intent.move, 1);
    intent = planBasic(game.state);
  }
  assert.ok([Input.Up, Input.Down, Input.Left].includes(intent.move), `moved ${intent.move}`);
});
