import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { seal, unseal } from '../../../src/core/replay/envelope.js';
import { fakeStorage, game, rig, WITH_SAVES } from './rig.js';

const { Up, Down, Right, None } = Input;

/** Scores 15 on each of its first ten ticks, clears a stage on tick 1,000, and dies on tick 5,000. */
function replayOf(options = {}) {
  const run = game.start({ seed: 'rival', ...options });
  const inputs = { 1000: Right, 5000: Down };
  while (run.tick < 7000 && !run.over)
    run.step(run.tick < 10 ? Up : (inputs[run.tick + 1] ?? None));
  run.end();
  return run.exportReplay({ player: 'human' });
}

const REPLAY = replayOf();
/** Its first input is no longer Up, so it falls short of the score that it claims. */
const FALSE = seal(1, unseal(REPLAY).body.replace('BKA', 'QKA'));

function watcher(given = {}, storage = fakeStorage()) {
  const made = rig(given, storage);
  const { model } = made.machine;
  return {
    ...made,
    seen: () => [model.mode.pageMode.phase, model.mode.pageMode.simulation.state.tick],
  };
}

test('a run is recorded through pauses and hand-overs, and its gameover carries it', () => {
  const { machine, send, set, play, heard } = rig();
  assert.equal(machine.model.run.exportReplay(), null);
  send('start');
  play(3, Up);
  send('pause');
  play(5, Down);
  send('resume');
  set({ ai: true });
  play(2);
  set({ ai: false });
  play(3, Down);
  const [{ replay, score, tick }] = heard('gameover');
  const verified = game.verify(replay);
  assert.deepEqual([verified.score, verified.ticks, verified.player], [score, tick, 'ai']);
  assert.deepEqual([score, tick], [75, 8]);
});

describe("the host's replay", () => {
  test('beats the AI, sends only phase changes, and stores nothing', () => {
    const storage = fakeStorage();
    const { play, seen, environment, machine } = watcher({ ai: true, replay: REPLAY }, storage);
    play(7100);
    assert.deepEqual(seen(), ['over', 7000]);
    assert.deepEqual(
      environment.log.map(({ type, phase, score }) => [type, phase, score]),
      [
        ['phasechange', 'playing', 0],
        ['phasechange', 'over', 150],
      ],
    );
    assert.deepEqual(machine.snapshot.marks, [{ tick: 1000 }, { tick: 5000, cause: 'toy' }]);
    assert.deepEqual([storage.entries.size, machine.needsFrames], [0, false]);
  });

  test('is driven by the methods, and seeks at once', () => {
    const { send, play, seen } = watcher({ replay: REPLAY });
    const after = (type, more) => (send(type, more), seen());
    play(5);
    assert.deepEqual(after('end'), ['playing', 5]);
    assert.deepEqual(after('pause'), ['paused', 5]);
    assert.deepEqual(after('seekReplay', { tick: 6543.9 }), ['paused', 6543]);
    assert.deepEqual(after('stepReplay', { step: -1 }), ['paused', 6542]);
    assert.deepEqual(after('stepReplay', { step: 1 }), ['paused', 6543]);
    assert.deepEqual(after('resume'), ['playing', 6543]);
    assert.deepEqual(after('seekReplay', { tick: Infinity }), ['over', 7000]);
    assert.deepEqual(after('start'), ['playing', 0]);
    assert.deepEqual(after('stop'), ['title', 0]);
    assert.deepEqual(after('seekReplay', { tick: -4 }), ['title', 0]);
    assert.deepEqual(after('restart'), ['playing', 0]);
    for (let faster = 0; faster < 5; faster++) send('changeReplaySpeed', { step: 1 });
    play(10);
    assert.deepEqual(seen(), ['playing', 80]);
  });

  test("leaves a person's run waiting, paused", () => {
    const { machine, send, set, play, seen } = watcher();
    send('start');
    play(4, Up);
    set({ replay: REPLAY });
    play(20, Down);
    assert.equal(game.verify(machine.model.run.exportReplay()).score, 60);
    set({ replay: null });
    assert.deepEqual(seen(), ['paused', 4]);
  });

  test('that is bad or false gives a message and one warning', () => {
    for (const [replay, fault] of [
      ['nonsense', 'damaged'],
      [FALSE, 'mismatch'],
    ]) {
      const { machine, environment, set, send, play, seen } = watcher();
      environment.warnings = [];
      set({ replay });
      play(10);
      send('restart');
      assert.deepEqual(
        [machine.snapshot.replayStatus.fault, environment.warnings.length],
        [fault, 1],
      );
      assert.equal(seen()[0], 'title');
    }
  });
});

test('watching from the game-over card is hidden from the page, and holds the AI back', () => {
  const { machine, send, set, play, seen, environment } = watcher();
  send('start');
  play(600, Up);
  send('end');
  set({ ai: true });
  const heard = environment.log.length;
  send('watch');
  play(400);
  assert.deepEqual([machine.snapshot.replayStatus.tick, seen()], [400, ['over', 600]]);
  assert.equal(environment.log.length, heard);
  send('restart');
  assert.equal(machine.snapshot.replayStatus, undefined);
});

test("a ghost's options win, it keeps in step on one stage, and it leaves the save alone", () => {
  const storage = fakeStorage();
  const ghost = replayOf({ pace: 'relaxed' });
  const { machine, send, play, state } = rig({ seed: 'own', ghost }, storage, WITH_SAVES);
  send('start');
  play(4, Up);
  play(4);
  assert.deepEqual(
    [state().seed, state().pace, machine.snapshot.status.lead],
    ['rival', 'relaxed', -60],
  );
  assert.equal(machine.model.mode.ghost.state.tick, 8);
  play(1, Right);
  send('pause');
  assert.deepEqual([machine.model.mode.ghost, machine.snapshot.toBeat], [undefined, 150]);
  assert.deepEqual(
    [...storage.entries.keys()].filter((key) => key.endsWith('save')),
    [],
  );
});

describe('a link', () => {
  function opened(replay, given) {
    const made = rig({ share: true, ...given });
    made.updatePage({ address: 'https://example.com/play' });
    made.send('openFragment', { fragment: `#arcade=${replay}` });
    made.play(5);
    return made;
  }

  test("can be raced only with the game's own options, unless open-links", () => {
    const cases = [
      [{ pace: 'relaxed' }, {}, true],
      [{ pace: 'relaxed' }, { pace: 'standard' }, false],
      [{}, { seed: 'daily' }, false],
      [{}, { seed: 'rival' }, true],
      [{ startLives: 9 }, {}, false],
      [{ startStage: 2 }, {}, false],
      [{}, { timeLimit: 60 }, false],
      [{ startLives: 9 }, { seed: 'daily', openLinks: true }, true],
    ];
    for (const [options, given, canRace] of cases) {
      const { machine, send, phase } = opened(replayOf(options), given);
      assert.equal(machine.snapshot.link.canRace, canRace, JSON.stringify([options, given]));
      send('raceLink');
      assert.equal(phase(), canRace ? 'playing' : 'title');
    }
  });

  test('keeps the title up, and is raced again until the player goes back there', () => {
    const { send, play, phase, heard } = opened(REPLAY);
    play(30 * 60);
    assert.equal(phase(), 'title');
    for (const type of ['raceLink', 'end', 'playAgain', 'stop', 'play']) send(type);
    assert.deepEqual(
      heard('gamestart').map(({ seed }) => seed === 'rival'),
      [true, true, false],
    );
  });

  const LEVEL = game.start({ seed: 'level', levels: 'map' }).exportReplay();
  const LEVEL_WITH_RUN = replayOf({ levels: 'map' });
  const levelsAndGhost = ({ run }) => [run.simulation.state.levels, run.race !== undefined];

  test('to a level has that level played, with no ghost, by every way of starting', () => {
    for (const replay of [LEVEL, LEVEL_WITH_RUN]) {
      for (const start of ['play', 'start', 'watchAi']) {
        const { machine, send, phase } = opened(replay, { openLinks: true });
        for (const types of [[start], ['end', 'playAgain'], ['stop', start]]) {
          for (const type of types) send(type);
          assert.deepEqual([phase(), ...levelsAndGhost(machine.model)], ['playing', 'map', false]);
        }
      }
    }
  });

  test('to a level with a run is raced on that level, and again', () => {
    const { machine, send } = opened(LEVEL_WITH_RUN, { openLinks: true });
    for (const type of ['raceLink', 'end', 'playAgain']) {
      send(type);
      assert.deepEqual(levelsAndGhost(machine.model), ['map', true]);
    }
  });

  test('to a level is on the title screen only while it may be played', () => {
    const { send, set, state } = opened(LEVEL);
    assert.equal(state().levels, null);
    set({ openLinks: true, pace: 'relaxed' });
    assert.equal(state().levels, 'map');
    send('openFragment', { fragment: '' });
    assert.equal(state().levels, null);
    send('start');
    assert.equal(state().levels, null);
  });

  test('that is opened during a run asks before it ends that run', () => {
    const { send, play, phase, question, answer, machine } = rig({ share: true });
    send('start');
    play(1, Up);
    send('openFragment', { fragment: `#arcade=${REPLAY}` });
    assert.deepEqual([phase(), question().text], ['paused', 'confirmQuit']);
    answer(true);
    assert.deepEqual([phase(), machine.snapshot.link.canRace], ['title', true]);
  });

  test('whose score is made up is not offered', () => {
    const { link, toBeat } = opened(FALSE).machine.snapshot;
    assert.deepEqual([link.canRace, link.fault, toBeat], [false, 'mismatch', undefined]);
  });

  test('is made from the address, is joined by a file past 2,000 characters, and gives way to it past 8,000', () => {
    for (const [changes, type, ways] of [
      [10, 'share', ['link']],
      [600, 'share', ['link', 'file']],
      [2100, 'download', ['file']],
    ]) {
      const { machine, send, play } = opened('');
      const requests = [];
      machine.subscribe((signal) => signal.type === type && requests.push(signal));
      send('start');
      for (let i = 0; i < changes; i++) for (const input of [Up, None]) play(1, input);
      send('end');
      assert.deepEqual(machine.snapshot.run.sharesAs, ways);
      send(type === 'share' ? 'shareRun' : 'shareFile');
      const [{ url, text }] = requests;
      assert.equal(game.verify(url ?? text).score, 15 * changes);
      if (url) assert.match(url, /^https:\/\/example\.com\/play#arcade=[\w-]+$/);
    }
  });
});
