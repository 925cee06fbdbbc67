import { expect, fixture } from '@open-wc/testing';
import { below, pick, randomFrom } from '../../../src/core/random.js';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import { calls, EVENTS, listen, pageWith, replace, until } from '../support/page.js';

const ATTRIBUTES =
  'seed pace start-stage time-limit start-lives ai ai ai-speed aispeed ai-skill overlay muted volume touch no-demo no-ai no-toolbar no-pointer storage-key no-storage share open-links hidden lang'.split(
    ' ',
  );
const PROPERTIES =
  'seed pace startStage ai aiSpeed aiSkill overlay volume touch noAi storageKey keys labels pilot'.split(
    ' ',
  );
const TEXTS = [
  '',
  'false',
  '16',
  '-3',
  '1e999',
  'NaN',
  'daily',
  ' RELAXED ',
  'basic',
  'on',
  '<b>',
  '__proto__',
  '\ud800',
];
const VALUES = [
  ...TEXTS,
  null,
  undefined,
  true,
  true,
  7,
  NaN,
  10n,
  Symbol('odd'),
  [],
  [[]],
  Object.create(null),
  { up: 'x' },
  { mute: [] },
  { play: 5, score: null },
];
const METHODS = 'start start pause resume resume restart stop demo observe focus'.split(' ');
const KEYS = 'Enter Space KeyP KeyR KeyI KeyV KeyM Digit3 ArrowDown ArrowLeft ArrowUp'.split(' ');

/** Throws at the first event that could not follow those before it. */
function checkOrder(log) {
  let phase = 'title';
  let run = null;
  for (const event of log) {
    expect(JSON.parse(JSON.stringify(event))).to.deep.equal(event);
    if (event.type === 'phasechange') {
      expect(event.phase).not.to.equal(phase);
      if (event.phase === 'playing') expect(run, 'playing with no run').to.exist;
      if (event.phase === 'over') expect([phase, run]).to.deep.equal(['playing', null]);
      phase = event.phase;
      if (phase === 'title' || phase === 'demo') run = null;
    } else if (event.type === 'gamestart') run = event;
    else if (event.type !== 'settingchange') {
      expect([phase, event.seed], event.type).to.deep.equal(['playing', run?.seed]);
      expect(event.score).to.equal(run.score + (event.points ?? 0));
      expect(event.tick).to.be.at.least(run.tick);
      if (run.player === 'ai') expect(event.player).to.equal('ai');
      run = event.type === 'gameover' ? null : event;
    }
  }
  return phase;
}

for (const { tag, loser } of GAMES) {
  it(`<${tag}> throws nothing at a monkey, and keeps its events in a legal order`, async () => {
    const random = randomFrom('monkey', tag);
    const any = (list) => pick(random, list);
    const home = await fixture('<div style="width: 300px"></div>');
    const away = (await pageWith('<body></body>')).document.body;
    calls(console, 'warn');
    const errors = calls(window, 'reportError');
    // Frames come when the monkey says so, which makes the game's time the same on every run.
    const requests = new Map();
    let [time, lastRequest] = [0, 0];
    replace(
      window,
      'requestAnimationFrame',
      (callback) => (requests.set(++lastRequest, callback), lastRequest),
    );
    replace(window, 'cancelAnimationFrame', (request) => requests.delete(request));
    replace(performance, 'now', () => time);

    const game = home.appendChild(document.createElement(tag));
    const log = listen(game);
    const oddThought = () => ({
      act: () => any(VALUES),
      thought: { reason: any(TEXTS), route: any(VALUES), target: any(VALUES) },
    });

    const pranks = [
      () => game.setAttribute(any(ATTRIBUTES), any(TEXTS)),
      () => game.removeAttribute(any(ATTRIBUTES)),
      () => (game[any(PROPERTIES)] = any(VALUES)),
      () => (game.pilot = any([loser, loser, oddThought, null])),
      () => game[any(METHODS)](),
      () => game[any(METHODS)](),
      () => any([home, home, away]).append(game),
      () => game.remove(),
      () => any([...game.shadowRoot.querySelectorAll('button:not(.fullscreen)')])?.click(),
      () =>
        game.shadowRoot.querySelector('.frame')?.dispatchEvent(
          new KeyboardEvent(any(['keydown', 'keydown', 'keyup']), {
            code: any(KEYS),
            bubbles: true,
          }),
        ),
      () => game.save && !game.save().includes('"over":true') && game.load(game.save()),
    ];
    let mischief = 0;
    for (const type of EVENTS)
      game.addEventListener(type, () => mischief-- > 0 && below(random, 3) === 0 && any(pranks)());

    for (let round = 0; round < 12; round++) {
      for (let count = 0; count < 40; count++) {
        mischief = 5;
        any(pranks)();
        if (below(random, 3) === 0) await game.updateComplete;
      }
      // Then some real play, so that there are scores and deaths to keep in order.
      mischief = 0;
      if (game.parentNode !== home) home.append(game);
      Object.assign(game, {
        hidden: false,
        ai: true,
        aiSpeed: 16,
        aiSkill: 'basic',
        pilot: round % 2 ? loser : null,
      });
      game.restart();
      scrollTo(0, 0);
      await until(() => (game.resume(), requests.size > 0), `frames in round ${round}`);
      mischief = round % 4 === 1 ? 0 : 2;
      for (let frame = 0; frame < 16; frame++) {
        time += 100;
        for (const [request, callback] of [...requests])
          if (requests.delete(request)) callback(time);
      }
    }
    mischief = 0;
    expect(checkOrder(log)).to.equal(game.phase);
    expect(errors).to.be.empty;
    expect(log.map(({ type }) => type)).to.include.members([
      'gamestart',
      'score',
      'phasechange',
      'settingchange',
    ]);
  });
}
