/** Two diggers on one board, and races. */
import { expect, fixtureSync } from '@open-wc/testing';
import { digger, Input, justDig } from '../../src/headless.js';
import '../../src/index.js';
import { defineArcade, defineGame } from '../../src/kit.js';
import { inputsOf } from './support/inputs.js';
import {
  button,
  calls,
  click,
  find,
  frames,
  hold,
  listen,
  mount,
  playUntil,
  press,
  replace,
  textOf,
  touch,
  until,
  viewport,
} from './support/page.js';

const { Up, Down, Left, Right, Action } = Input;

function plugInGamepads(count) {
  const pads = Array.from({ length: count }, () => ({
    mapping: 'standard',
    axes: [0, 0],
    buttons: [],
  }));
  replace(navigator, 'getGamepads', () => pads);
  return pads;
}

describe('two diggers', () => {
  const both = (first, second) => first | (second << 5);

  it('each have their keys, their gamepad and their pad', async () => {
    const pads = plugInGamepads(2);
    const game = await mount('digger-game', 'players="2" touch="on"');
    const inputs = inputsOf('digger-game');
    game.start();
    const keys = [];
    for (const key of ['KeyW', 'KeyF', 'ArrowLeft', 'Enter']) keys.push(await hold(key));
    expect(await inputs.settled()).to.equal(both(Up | Action, Left | Action));
    for (const release of keys) await release();

    [pads[0].axes, pads[1].axes] = [
      [1, 0],
      [0, 1],
    ];
    await until(() => inputs.at(-1) === both(Right, Down));
    for (const pad of pads) pad.axes = [0, 0];

    await touch(find(game, '.side [data-action=down]'));
    await touch(find(game, '[data-second-seat] [data-action=up]'));
    await until(() => inputs.at(-1) === both(Down, Up));
    expect(game.phase).to.equal('playing');
  });

  it('tell the page whose points they are, and have a record and a replay of their own', async () => {
    const game = await mount('digger-game', 'players="2" seed="a"');
    const log = listen(game);
    game.start();
    await hold('KeyW');
    await hold('ArrowRight');
    await playUntil(() => new Set(log.of('score').map(({ seat }) => seat)).size === 2);
    game.end();
    await game.updateComplete;
    const [{ replay, score, players, player }] = log.of('gameover');
    expect([players, player, game.best, log.of('medal')]).to.eql([2, 'human', score, []]);
    expect(digger.verify(replay)).to.include({ players: 2, score });
    const shares = [...game.shadowRoot.querySelectorAll('.shares b')].map(
      ({ textContent }) => +textContent,
    );
    expect(shares).to.eql(game.observe().players.map((each) => each.score));
    await expect(game).to.be.accessible();

    game.stop();
    game.players = 1;
    expect(game.best).to.equal(0);
    game.replay = replay;
    game.seek(Infinity);
    expect([game.score, game.observe().players.length]).to.eql([score, 2]);
  });

  it('let the player choose with 1-2, and give the second seat to the AI', async () => {
    const game = await mount('digger-game', 'players="1-2" seed="a" ai-skill="basic"');
    const log = listen(game);
    expect(game.observe().players).to.have.length(1);
    await click(button(game, 'With the AI'));
    await click(button(game, 'Play'));
    await hold('ArrowUp');
    await playUntil(() => game.observe().players.every(({ score }) => score > 0));
    expect(log.of('gamestart')[0]).to.include({ players: 2, player: 'ai' });
  });

  it('keep the card up while the second player is still tapping fire', async () => {
    const game = await mount('digger-game', 'players="2"');
    game.start();
    let time = performance.now();
    replace(performance, 'now', () => time);
    game.end();
    for (let tap = 0; tap < 5; tap++, time += 400) await press('Enter');
    expect(game.phase).to.equal('over');
  });

  it('are for Digger alone', async () => {
    const warnings = calls(console, 'warn');
    const game = await mount('just-dig', 'players="2"');
    expect([game.players, warnings.length]).to.eql([1, 1]);
  });
});

/** Up scores a point a tick, and its pilot always presses it. */
const counter = defineGame({
  name: 'count-game',
  rules: 1,
  start: () => ({}),
  step(_, input, world) {
    if (input & Up) world.award(1, 'up');
    if (input & Down) world.win();
  },
  pilot: () => ({ act: () => Up }),
});
defineArcade(counter, { title: 'Count', size: { width: 32, height: 16 }, draw() {} });

function replayOf(options, ticks, input = Up) {
  const run = counter.start(options);
  for (let tick = 0; tick < ticks; tick++) run.step(input);
  return run.exportReplay();
}

const lane = (attributes = '', tag = 'count-game') => `<${tag} ${attributes}></${tag}>`;
const BOT = lane('ai ai-skill="basic"');

async function mountRace(lanes, attributes = 'time-limit="10"') {
  const race = fixtureSync(`<arcade-race ${attributes}>${lanes.join('')}</arcade-race>`);
  const heard = { racestart: [], raceover: [] };
  for (const type of Object.keys(heard))
    race.addEventListener(type, ({ detail }) => heard[type].push(detail));
  await frames();
  const begun = (count = 1) => playUntil(() => heard.racestart.length === count);
  const over = async (count = 1) => (
    await playUntil(() => heard.raceover.length === count),
    heard.raceover.at(-1).standings
  );
  return { race, games: [...race.children], heard, begun, over };
}

const summary = (standings) => standings.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

describe('<arcade-race>', () => {
  it('lets two people join and play at once, with every lane on one seed and tick', async () => {
    const { race, games, begun, over } = await mountRace([
      lane('racer="<b>Ada"'),
      lane('seed="own"'),
      BOT,
    ]);
    await expect(race).to.be.accessible();
    race.focus();
    await press('KeyA');
    expect(textOf(race)).to.include('<b>Ada Ready');
    await press('Enter');
    await begun();
    const release = await hold('KeyW');
    await until(() => games[0].score > 5);
    expect(games[1].score).to.equal(0);
    await hold('ArrowUp');
    await until(() => games[1].score > 5);
    await release();
    expect(new Set(games.map(({ tick }) => tick)).size).to.equal(1);

    const standings = await over();
    expect(standings.map(({ name }) => name)).to.eql(['AI 1', 'Player 2', '<b>Ada']);
    expect(race.standings).to.eql(
      standings.map(({ name, score, rank, over }) => ({ name, score, rank, over })),
    );
    const runs = standings.map(({ replay }) => counter.verify(replay));
    expect(runs.map(({ score, ticks, player }) => [score, ticks, player])).to.eql(
      standings.map(({ score }, at) => [score, 600, at ? 'human' : 'ai']),
    );
    expect(new Set(runs.map(({ seed }) => seed)).size).to.equal(1);
    expect(Object.keys(localStorage)).to.eql([]);
  });

  it('shares a rank between equals, and keeps a tally over rematches', async () => {
    const { race, games, heard, over } = await mountRace([BOT, BOT, lane('ai ai-skill="rookie"')]);
    race.start();
    expect((await over()).map(({ rank }) => rank)).to.eql([1, 1, 3]);
    await race.updateComplete;
    expect(textOf(race)).to.include('A tie!').and.not.include('Wins');

    games[1].remove();
    await until(() => button(race, 'Start'));
    for (const count of [2, 3]) {
      race.start();
      await over(count);
    }
    await race.updateComplete;
    expect(textOf(race)).to.match(/Winner: AI 1.*Wins: 2.*Wins: 0/);
    expect(heard.racestart[1].seed).to.not.equal(heard.racestart[2].seed);
    await expect(race).to.be.accessible();
  });

  it('holds every lane with one pause, also when the focus leaves, and counts in again', async () => {
    const { race, games, begun } = await mountRace([lane(), BOT]);
    await click(button(race, 'Start'));
    await begun();
    await until(() => games[1].tick > 0);
    await press('KeyP');
    const { tick } = games[1];
    games[1].resume();
    games[1].restart();
    await frames(5);
    expect(games.map((game) => [game.phase, game.tick])).to.eql(Array(2).fill(['paused', tick]));
    await press('KeyP');
    await playUntil(() => games[1].tick > tick);
    race.shadowRoot.activeElement.blur();
    await until(() => games.every(({ phase }) => phase === 'paused'));
  });

  it('gives the third person the first gamepad', async () => {
    const pads = plugInGamepads(1);
    const { race, games, begun } = await mountRace([lane(), lane(), lane()]);
    race.start();
    await begun();
    pads[0].axes = [0, -1];
    await until(() => games[2].score > 0);
    expect([games[0].score, games[1].score]).to.eql([0, 0]);
  });

  it("makes the person's board large on a phone, with its pads", async () => {
    await viewport(390, 664);
    const { race, games, begun } = await mountRace([
      lane('ai touch="on"', 'just-dig'),
      lane('touch="on"', 'just-dig'),
    ]);
    await click(button(race, 'Easy'));
    await click(button(race, 'Start'));
    await begun();
    expect(games[1].offsetWidth).to.be.above(2 * games[0].offsetWidth);
    expect([race.offsetHeight <= 664, find(games[0], '.pad')]).to.eql([true, null]);
    const { x } = games[1].observe().player;
    await touch(find(games[1], '[data-action=left]'));
    await until(() => games[1].observe().player.x < x);
  });

  it('gives one person most of a phone on its side', async () => {
    await viewport(740, 340);
    const lanes = [lane('ai', 'digger-game'), lane('touch="on"', 'digger-game')];
    const { race, games } = await mountRace(lanes);
    expect(games[1].offsetWidth).to.be.above(4 * games[0].offsetWidth);
    expect(find(games[1], '[data-action=left]').offsetWidth).to.be.at.least(32);
    expect(race.offsetHeight).to.be.at.most(340);
  });

  it('keeps its layout during the count', async () => {
    const { race } = await mountRace([lane(), BOT]);
    const { offsetHeight } = find(race, '.bar');
    race.start();
    await race.updateComplete;
    expect(find(race, '[aria-hidden].count').textContent).to.equal('3');
    expect(find(race, '.bar').offsetHeight).to.equal(offsetHeight);
  });

  it('keeps the podium up and in view while the keys of play are still pressed', async () => {
    const { race, over } = await mountRace([lane(), lane()]);
    let time = performance.now();
    replace(performance, 'now', () => time);
    race.start();
    await over();
    const scrolls = [];
    race.addEventListener('keydown', (event) => scrolls.push(!event.defaultPrevented));
    const release = await hold('ArrowDown');
    await hold('ArrowDown');
    await release();
    expect(scrolls).to.eql([false, false]);
    for (let tap = 0; tap < 5; tap++, time += 400) await press('Enter');
    expect(textOf(race)).to.include('Rematch');
    time += 1000;
    await press('Enter');
    expect(textOf(race)).to.not.include('Rematch');
  });

  it('drops a lane whose pilot throws, and the others play on', async () => {
    const errors = calls(window, 'reportError');
    const { race, games, over } = await mountRace([lane('racer="Flaky"'), BOT]);
    games[0].pilot = () => ({ act: (run) => (run.tick < 7 ? Up : null.press) });
    race.start();
    expect(summary(await over())).to.eql(['1 AI 2 600', '2 Flaky 7']);
    await race.updateComplete;
    expect([errors.length, textOf(race).includes('Dropped out')]).to.eql([1, true]);
    const feet = [...race.shadowRoot.querySelectorAll('.step')].map(
      (step) => step.offsetTop + step.offsetHeight,
    );
    expect(feet[0]).to.be.closeTo(feet[1], 1);
  });

  it('makes a child that is taken out an ordinary game again, even in mid-race', async () => {
    const { race, games, begun, over } = await mountRace([lane('racer="Gone" seed="own"'), BOT]);
    race.start();
    await begun();
    race.before(games[0]);
    await until(() => games[0].phase === 'title' && button(games[0], 'Play'));
    expect(summary(await over())).to.eql(['1 AI 1 600', '2 Gone 0']);
    const log = listen(games[0]);
    games[0].start();
    await until(() => games[0].tick > 0);
    expect(log.of('gamestart')[0]).to.include({ seed: 'own', timeLimit: null });
    race.remove();
    expect(games[1].phase).to.equal('title');
  });

  it("takes a replay's options, and gives replays alone one timeline", async () => {
    const options = { seed: 'theirs', pace: 'relaxed' };
    const [long, short] = [100, 40].map((ticks) => lane(`replay="${replayOf(options, ticks)}"`));
    const mixed = await mountRace([short, BOT], 'seed="ours"');
    mixed.race.start();
    const standings = await mixed.over();
    expect(summary(standings)).to.eql(['1 Replay 1 40', '1 AI 1 40']);
    expect(counter.verify(standings[1].replay)).to.include(options);
    mixed.race.remove();

    const { race, games, over } = await mountRace([long, short]);
    race.start();
    await over();
    await race.updateComplete;
    Object.assign(find(race, '[type=range]'), { value: 60 }).dispatchEvent(new Event('input'));
    expect(games.map(({ tick }) => tick)).to.eql([60, 40]);
    await race.updateComplete;
    await click(button(race, 'Resume'));
    expect(summary(await over(2))).to.eql(['1 Replay 1 100', '2 Replay 2 40']);
  });

  const of = (seed) => lane(`replay="${replayOf({ seed }, 5)}"`);
  for (const [lanes, message] of [
    [[], 'at least two games inside it, and has 0'],
    [Array(9).fill(BOT), 'at most eight games, and has 9'],
    [Array(5).fill(lane()), 'At most four people'],
    [[lane(), lane('', 'just-dig')], '<count-game> and <just-dig>'],
    [[lane(), '<p></p>'], '<p> is not a game'],
    [[lane(), lane(`replay="${justDig.start({ seed: 1 }).exportReplay()}"`)], 'replay in lane 2'],
    [[of('a'), of('b')], 'differ in their seed'],
  ]) {
    it(`names the cause: ${message}`, async () => {
      calls(console, 'warn');
      const { race } = await mountRace(lanes);
      race.start();
      expect([find(race, '[role=alert]').textContent, race.standings]).to.satisfy(
        ([text, standings]) => text.includes(message) && standings.length === 0,
      );
    });
  }

  it("waits for its games' script, and names a tag that is slow to load", async () => {
    const { setTimeout: later } = window;
    replace(window, 'setTimeout', (step, wait) => later(step, wait === 5000 ? 0 : wait));
    const { race, begun } = await mountRace([lane('', 'late-game'), lane('', 'late-game')]);
    race.start();
    await until(() => textOf(race).includes('<late-game> has not loaded'));
    const game = defineGame({ name: 'late-game', rules: 1, start: () => ({}), step() {} });
    defineArcade(game, { title: 'Late', size: { width: 32, height: 16 }, draw() {} });
    await begun();
  });
});
