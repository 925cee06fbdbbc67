import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { CELL } from '../../../src/games/just-dig/sim/tuning.js';
import { cellOf, scene } from './scene.js';

const { None, Up, Down, Left, Right, Action } = Input;
const placeOf = ({ x, y }) => [x, y];
const playerIn = (game) => placeOf(game.view().player);
const causesIn = (game) => game.all('death').map(({ cause }) => cause);
const actionsIn = (game) => game.view().critters.map(({ action }) => action);

describe('the digger', () => {
  test('crosses a cell of tunnel in 10 ticks and one of dirt in 15, which it opens', () => {
    const game = scene(['D#.']);
    const reach = (x) => game.till(() => game.view().player.x === x, Right);
    assert.deepEqual([reach(2), reach(3)], [10, 15]);
    assert.deepEqual(game.view().cells[1].slice(0, 5), ['bedrock', 'open', 'open', 'open', 'dirt']);
  });

  test('is stopped by bedrock and by a rock', () => {
    const game = scene(['DO']);
    for (const input of [Right, Up, Left]) game.hold(input, 30);
    assert.deepEqual(playerIn(game), [1, 1]);
  });

  test('only turns on a short tap', () => {
    const game = scene(['D']);
    game.hold(Down, 5);
    game.hold(None, 30);
    assert.deepEqual(game.view().player, { x: 1, y: 1, facing: 'down' });
  });

  test('reverses at once', () => {
    const game = scene(['D##']);
    game.hold(Right, 5);
    game.hold(Left, 1);
    assert.deepEqual(game.view().player, { x: 1.4, y: 1, facing: 'left' });
  });

  test('keeps an early turn for the next cell', () => {
    const game = scene(['D##', '.#']);
    game.hold(Right, 3);
    game.hold(Down, 2);
    game.hold(None, 10);
    assert.deepEqual(game.view().player, { x: 2, y: 1, facing: 'down' });
  });

  test('takes an early turn for one cell while the old way is still held', () => {
    const game = scene(['D##', '.##']);
    game.hold(Right, 3);
    game.hold(Down, 2);
    game.hold(Right, 25);
    assert.deepEqual(playerIn(game), [3, 2]);
  });

  test('drives straight past an early turn that is blocked', () => {
    const game = scene(['D##']);
    game.hold(Right, 3);
    game.hold(Up, 2);
    game.hold(Right, 15);
    assert.deepEqual(playerIn(game), [3, 1]);
  });

  test('walks through a critter unhurt', () => {
    const game = scene(['Dn#']);
    game.hold(Right, 20);
    assert.deepEqual([playerIn(game), causesIn(game)], [[3, 1], []]);
  });
});

describe('a critter', () => {
  test('takes the shortest tunnel, at 24 ticks a cell on wave 1 and 15 on wave 10', () => {
    for (const [wave, ticks] of [
      [1, 24],
      [10, 15],
    ]) {
      const game = scene(['D###N', '#...#', '#####'], { wave });
      game.hold(None, ticks);
      assert.deepEqual(placeOf(game.critter()), [4, 1]);
    }
  });

  test('patrols when no tunnel leads to the player', () => {
    const game = scene(['D.N##']);
    for (const x of [5, 3]) assert.ok(game.till(() => game.critter().x === x) < 60);
  });
});

const ATTACKS = {
  nib: { rows: ['DN'], ticks: [24, 8, 30, 45] },
  puffin: { rows: ['D##P'], ticks: [54, 24, 42, 180] },
  mottle: { rows: ['D..M'], ticks: [60, 38, 45, 300] },
};

for (const [kind, { rows, ticks }] of Object.entries(ATTACKS)) {
  describe(`a ${kind}'s attack`, () => {
    for (const [pace, stretch] of Object.entries({ standard: 1, relaxed: 1.5 })) {
      test(`keeps its telegraph, window, recovery and cooldown at the ${pace} pace`, () => {
        const game = scene(rows, { pace });
        game.until('windup');
        game.state.digger.protection = 1e6;
        const lengths = ['attack', 'recover', 'move'].map((action) =>
          game.till(() => game.critter().action === action),
        );
        lengths.push(game.till(() => game.state.critters[0].cooldown === 0));
        assert.deepEqual(
          lengths,
          ticks.map((each) => Math.round(each * stretch)),
        );
      });
    }

    test('hurts a player who stays, but not before its window', () => {
      const game = scene(rows);
      game.until('windup');
      const wait = game.until('death');
      assert.ok(wait >= ticks[0] && wait < ticks[0] + ticks[1]);
      assert.deepEqual(causesIn(game), [kind]);
    });

    test('keeps its aim, and misses a player who steps aside', () => {
      const game = scene(rows);
      game.until('windup');
      const { targets } = game.critter();
      game.until('strike', Down);
      assert.deepEqual(game.critter().targets, targets);
      game.till(() => game.critter().action === 'recover');
      assert.deepEqual(causesIn(game), []);
    });
  });
}

describe('at close quarters', () => {
  for (const [kind, { ticks }] of Object.entries(ATTACKS)) {
    for (const [where, x] of Object.entries({ 'the next cell': 2, 'the same cell': 3 })) {
      const meet = () => {
        const game = scene([`.D${kind[0].toUpperCase()}#`]);
        game.state.digger.x = x * CELL;
        game.until('windup');
        return game;
      };

      test(`a ${kind} in ${where} attacks, after its whole warning`, () => {
        const game = meet();
        assert.ok(game.until('death') >= ticks[0]);
        assert.deepEqual(causesIn(game), [kind]);
      });

      test(`a ${kind} in ${where} is answered by the pump or by a step aside`, () => {
        for (const answer of [Action, Down]) {
          const game = meet();
          game.hold(answer, ticks[0] + ticks[1]);
          assert.deepEqual(causesIn(game), []);
        }
      });
    }
  }

  test('a Mottle that blocks the only tunnel does not shield the player', () => {
    const game = scene(['DMN']);
    assert.ok(game.until('death') < 120);
  });
});

describe('breath', () => {
  test('marks four cells at most', () => {
    const game = scene(['##D##P']);
    game.until('windup');
    assert.deepEqual(
      game.critter().targets.map(({ x }) => x),
      [5, 4, 3, 2],
    );
  });

  test('stops at a rock that has fallen into its lane', () => {
    const game = scene(['.O', 'D##P', '.#', '.#']);
    game.state.critters[0].action = 'recover';
    game.state.critters[0].ticks = 1e6;
    game.hold(None, 26);
    game.state.critters[0].action = 'move';
    game.until('strike');
    assert.equal(game.state.critters[0].reach, 1);
    game.till(() => game.critter().action === 'recover');
    assert.deepEqual(causesIn(game), []);
  });

  test('does not follow into a cell dug after the lane was marked', () => {
    const game = scene(['.D#P']);
    game.until('windup');
    game.till(() => game.critter().action === 'recover', Left);
    assert.deepEqual([playerIn(game), causesIn(game)], [[1, 1], []]);
  });
});

describe('a crossing', () => {
  test('ends in its circle, and leaves the dirt whole', () => {
    const game = scene(['D..M']);
    game.until('windup');
    game.till(() => game.critter().action === 'recover', Down);
    assert.deepEqual(placeOf(game.critter()), [1, 1]);
    assert.deepEqual(game.view().cells[1].slice(2, 4), ['dirt', 'dirt']);
  });

  test('puts the Mottle back where it began when it is cancelled', () => {
    const game = scene(['D...M']);
    game.till(() => game.critter().x < 3);
    game.until('death');
    assert.deepEqual([placeOf(game.critter()), game.critter().targets], [[5, 1], []]);
  });
});

test('two critters attack together at most, and one Puffin or Mottle', () => {
  const attackers = (rows) => {
    const game = scene(rows);
    game.hold(None, 10);
    return actionsIn(game).filter((action) => action === 'telegraph').length;
  };
  assert.equal(attackers(['NDN', '.N']), 2);
  assert.equal(attackers(['P#D#P', '', '..M']), 1);
});

describe('the queue', () => {
  test('waits while the pressure is at its cap, which is 2 on wave 1', () => {
    const game = scene(['Dn.....#'], { wave: 1, queue: ['nib'] });
    game.hold(None, 100);
    assert.deepEqual([game.view().queued, game.view().pressure], [1, 2]);
    game.until('pop', Action);
    assert.deepEqual([game.view().queued, game.view().pressure], [0, 2]);
  });

  test('counts half a point more for a Puffin and a Mottle together, up to 5', () => {
    const game = scene(['D.p.m..#'], { queue: ['nib'] });
    game.hold(None, 10);
    assert.deepEqual([game.view().queued, game.view().pressure], [1, 4.5]);
  });

  test('announces an arrival for 90 ticks, five cells or more away', () => {
    const game = scene(['D#####'], { queue: ['nib'] });
    game.until('announce');
    assert.deepEqual([placeOf(game.critter(1)), game.critter(1).action], [[6, 1], 'arriving']);
    assert.equal(game.until('arrive'), 90);
  });

  test('starts over at the farthest open cell if the player has come near', () => {
    const game = scene(['D#####', '', '', '', '', '#', '', '#'], { queue: ['nib'] });
    game.state.dens = [cellOf(6, 1)];
    game.until('announce');
    game.hold(Right, 20);
    assert.equal(game.until('announce'), 70);
    assert.deepEqual(placeOf(game.critter(1)), [1, 8]);
    assert.equal(game.until('arrive'), 90);
  });
});

describe('the rescue tunnel', () => {
  test('opens to the closest critter after 30 idle seconds, and disturbs no rock', () => {
    const game = scene(['..O', 'D...n']);
    assert.equal(game.until('rescue'), 1800);
    assert.equal(game.view().cells[2][3], 'dirt');
    assert.ok(game.all('rescue').length <= 5);
    game.state.critters[0].ticks = 1;
    game.until('windup');
    assert.equal(game.view().rocks[0].state, 'resting');
  });

  test('is put off by digging', () => {
    const game = scene(['D....n']);
    game.hold(None, 1000);
    game.until('dig', Right);
    assert.ok(game.until('rescue') >= 1799);
  });
});

describe('the pump', () => {
  test('reaches two open cells straight ahead', () => {
    const catches = (rows) => {
      const game = scene(rows);
      game.hold(Action, 1);
      return game.critter().action === 'inflated';
    };
    const maps = [['Dn'], ['D#n'], ['D##n'], ['D.n'], ['nD'], ['D', 'n']];
    assert.deepEqual(maps.map(catches), [true, true, false, false, false, false]);
  });

  test('cancels a wind-up, and pops with the third puff of 27 ticks', () => {
    const game = scene(['DN']);
    game.hold(None, 23);
    assert.equal(game.until('attach', Action), 1);
    assert.deepEqual(
      ['puff', 'puff', 'pop'].map((type) => game.until(type, Action)),
      [27, 27, 27],
    );
    assert.deepEqual([game.awards(), causesIn(game)], [['pop 100'], []]);
  });

  test('pops one critter for each press, and is ready again once let go or steered', () => {
    for (const again of [None, Right | Action]) {
      const game = scene(['Dnn']);
      game.until('pop', Action);
      game.hold(Action, 200);
      assert.deepEqual([game.all('attach').length, game.all('miss').length], [1, 0]);
      game.hold(again, 1);
      game.hold(Action, 1);
      assert.equal(game.critter().action, 'inflated');
    }
  });

  test('holds the digger still, and frees it as soon as it lets go', () => {
    const game = scene(['D#n']);
    game.hold(Action, 1);
    game.hold(Action | Right, 20);
    assert.deepEqual(playerIn(game), [1, 1]);
    game.hold(Right, 1);
    assert.deepEqual(playerIn(game), [1.1, 1]);
  });

  test('leaks a stage every 45 ticks once let go', () => {
    const game = scene(['D#N']);
    game.until('squeal', Action);
    assert.deepEqual([game.until('leak'), game.critter().action], [45, 'inflated']);
    assert.deepEqual([game.until('leak'), game.critter().action], [45, 'move']);
  });
});

describe('a rock', () => {
  test('shakes for 72 ticks when undermined, drops at 9 a cell, and crumbles', () => {
    const game = scene(['.O', 'D.', '.#', '.#']);
    game.until('scrape', Right);
    assert.deepEqual([game.until('drop', Right), game.until('thump')], [72, 27]);
    assert.deepEqual([game.view().rocks, causesIn(game)], [[], []]);
  });

  test('pays 200, 300, 400 and 500 in all for one to four critters', () => {
    const totals = [1, 2, 3, 4].map((count) => {
      const game = scene(['D.O', ...new Array(count).fill('..n')]);
      game.until('thump');
      assert.equal(game.all('score').filter(({ reason }) => reason === 'crush').length, count);
      return game.state.score;
    });
    assert.deepEqual(totals, [200, 300, 400, 500]);
  });

  test('hurts the digger only once it falls', () => {
    const game = scene(['O', 'D']);
    assert.ok(game.until('death') > 72);
    assert.deepEqual(causesIn(game), ['rock']);
  });
});

test('a gem pays 50, and its bell climbs for each further one within 2.5 seconds', () => {
  const game = scene(['D***']);
  game.hold(Right, 30);
  game.hold(None, 150);
  game.hold(Right, 15);
  assert.deepEqual(game.awards(), ['gem 50', 'gem 50', 'gem 50']);
  assert.deepEqual(
    game.all('gem').map(({ placeInChain }) => placeInChain),
    [0, 1, 0],
  );
});

test('a wave pays 250 when the board and the queue are empty', () => {
  const waiting = scene(['Dn'], { alone: true, queue: ['nib'] });
  waiting.until('pop', Action);
  assert.deepEqual(waiting.awards(), ['pop 100']);

  const game = scene(['Dn'], { alone: true });
  game.until('stageclear', Action);
  assert.deepEqual([game.awards(), game.state.stage], [['pop 100', 'wave 250'], 3]);
});

describe('a hit', () => {
  test('costs a life, cancels every attack, and returns the digger protected for 120 ticks', () => {
    const game = scene(['ND##P#']);
    game.hold(None, 1);
    assert.deepEqual(actionsIn(game).slice(0, 2), ['telegraph', 'telegraph']);
    game.until('death');
    assert.deepEqual([game.state.lives, ...actionsIn(game).slice(0, 2)], [2, 'move', 'move']);
    game.until('respawn');
    assert.deepEqual([playerIn(game), game.state.digger.protection], [[6, 1], 120]);
    assert.ok(game.until('death') > 120);
  });

  test('ends the game the third time', () => {
    const game = scene(['....ND']);
    game.until('gameover');
    assert.deepEqual(causesIn(game), ['nib', 'nib', 'nib']);
  });
});
