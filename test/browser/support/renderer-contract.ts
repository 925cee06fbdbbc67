/** What every game's renderer promises, checked in pixels. */
import { expect } from '@open-wc/testing';
import { digest } from '../../digest.js';
import { advance } from '../../../src/core/sim.js';
import { DEFAULT_SKIN } from '../../../src/graphics/skin.js';
import { changesBetween, painter, pixelsOf, same } from './renderers.js';

/** More seconds than any effect lasts. */
const LONG = 5;
/** Long enough for the pilot to clear a stage. */
const PILOT_TICKS = 3000;
const NO_CELLS = [
  ...[null, 7, { x: NaN, y: 1 }, { x: '3', y: 3 }, { x: 1e300, y: 0 }, { x: 1e9, y: NaN }],
  ...[
    { row: NaN, col: 0 },
    { row: 1e9, col: 1 },
  ],
];

const isWithin = (reach, centre) => (point) =>
  Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) <= reach;

/**
 * - `careless(tick)` gives inputs that lose every life.
 * - `tile` is about the width of a cell, in pixels.
 * - `put(state, cell)` stands the hero on a cell; `pixelOf(cell, state)` is where that cell shows.
 * - `walk` is five cells in a line, all in one picture.
 * - `nonsense` is a thought with every field of this game's own spoiled.
 */
export function rendererContract(name, subject) {
  const { game, sim, createRenderer, size, tile, startStage = 1, careless } = subject;
  const { put, pixelOf, walk, nonsense, roles } = subject;
  const options = { seed: 'view', pace: 'standard', startStage };
  const paint = painter(createRenderer, size);

  /** Each tick of a run that the basic pilot begins and a careless player ends. */
  function* ticksOfRun() {
    const [run, pilot] = [game.start(options), game.pilot({ skill: 'basic' })];
    const state = sim.start(options);
    while (!state.over) {
      const isPilot = state.tick < PILOT_TICKS;
      const input = isPilot ? pilot.act(run) : careless(state.tick);
      const events = [];
      run.step(input);
      advance(sim, state, input, events);
      yield { state, events, thought: isPilot ? pilot.thought : null };
    }
  }

  const firsts = new Map();

  /** The first event of each type in that run, with the state that it came with. */
  function firstEvents() {
    if (firsts.size > 0) return [...firsts.values()];
    for (const { state, events } of ticksOfRun()) {
      for (const event of events)
        if (!firsts.has(event.type)) firsts.set(event.type, { event, state: sim.clone(state) });
    }
    return [...firsts.values()];
  }

  function viewAfter(event, state) {
    const renderer = createRenderer();
    renderer.react(event, state);
    return renderer;
  }

  function settled(state, renderer) {
    paint(state, { elapsed: LONG }, renderer);
    return paint(state, {}, renderer);
  }

  function standingOn(cell) {
    const state = sim.start(options);
    if ('phase' in state) state.phase = 'playing';
    put(state, cell);
    return state;
  }

  describe(`${name}'s renderer, like every renderer,`, () => {
    it('draws the same first picture when it was baked in slices, while the run went on', () => {
      const state = sim.start(options);
      const renderer = createRenderer(DEFAULT_SKIN);
      const steps = renderer.prepare({ state, previous: state, blend: 1, skin: DEFAULT_SKIN });
      let slices = 0;
      while (!steps.next().done) if (++slices < 5) advance(sim, state, 0, []);
      expect(slices).to.be.above(5);
      expect(same(paint(state, {}, renderer), paint(state))).to.equal(true);
    });

    it('paints every pixel of a whole run, and changes neither the state nor the context', () => {
      const renderer = createRenderer();
      const seen = new Set();
      for (const { state, events, thought } of ticksOfRun()) {
        const isDue = state.tick % 20 === 0 || events.some(({ type }) => !seen.has(type));
        if (!isDue && events.length === 0) continue;
        const before = digest(state);
        for (const event of events) {
          seen.add(event.type);
          renderer.react(event, state);
        }
        if (isDue) {
          const context = paint(state, { elapsed: 0.1, time: state.tick / 60, thought }, renderer);
          const isOpaque = pixelsOf(context).every((pixel) => pixel >>> 24 === 255);
          expect(isOpaque, `tick ${state.tick}`).to.equal(true);
          expect([context.globalAlpha, context.getTransform().isIdentity]).to.eql([1, true]);
        }
        expect(digest(state), `tick ${state.tick}`).to.equal(before);
      }
      expect([...seen]).to.include.members(['score', 'stageclear', 'death', 'gameover']);
    });

    it('gives the same picture of the same scene, in a twin and when repainted', () => {
      for (const { event, state } of firstEvents()) {
        const [renderer, twin] = [viewAfter(event, state), viewAfter(event, state)];
        const picture = paint(state, { elapsed: 0.1, time: 1 }, renderer);
        expect(same(picture, paint(state, { elapsed: 0.1, time: 1 }, twin)), event.type).to.be.true;
        const repaint = () => paint(state, { time: 1 }, renderer);
        expect(same(repaint(), repaint()), event.type).to.be.true;
      }
    });

    it('keeps the opening board alive while only time passes', () => {
      const state = sim.start(options);
      expect(same(paint(state, { time: 1 }), paint(state, { time: 1.5 }))).to.be.false;
    });

    it('can begin at any tick, and then shows what a renderer that followed the run settles on', () => {
      const renderer = createRenderer();
      for (const { state, events } of ticksOfRun()) {
        for (const event of events) renderer.react(event, state);
        // A new board may still be unrolling while the player gets ready.
        if (state.tick % 150 || state.phase === 'ready') continue;
        paint(state, {}, renderer);
        // A camera settles by ticks, and all else by seconds.
        const later = { ...state, tick: state.tick + 100 };
        const changes = changesBetween(settled(later, renderer), paint(later));
        expect(changes.length, `tick ${state.tick}`).to.equal(0);
      }
    });

    it('shows effects, and every one of them ends', () => {
      const shown = firstEvents().filter(({ event, state }) => {
        const renderer = viewAfter(event, state);
        const shows = !same(
          paint(state, { elapsed: 0.1 }, renderer),
          paint(state, { elapsed: 0.1 }),
        );
        expect(same(settled(state, renderer), paint(state)), event.type).to.be.true;
        return shows;
      });
      expect(shown.length).to.be.at.least(5);
    });

    it('shakes, but never for a player who prefers reduced motion', () => {
      // A burst covers a little of the picture, and a jolt moves much of it.
      const shaking = (reducedMotion) =>
        firstEvents()
          .filter(({ event, state }) => {
            const scene = { reducedMotion, time: 0.015 };
            const changes = changesBetween(
              paint(state, scene, viewAfter(event, state)),
              paint(state, scene),
            );
            return changes.length > 0.1 * size.width * size.height;
          })
          .map(({ event }) => event.type);
      expect(shaking(false)).not.to.be.empty;
      expect(shaking(true)).to.eql([]);
    });

    it('draws the hero where `observe()` says, and moves those pixels with it', () => {
      const [here, there] = [walk[0], walk.at(-1)].map(standingOn);
      const [from, to] = [here, there].map((state) => pixelOf(sim.observe(state).player, state));
      const [before, after] = [paint(here), paint(there)];
      const [old, moved] = [pixelsOf(before), pixelsOf(after)];
      const at = (x, y) => y * size.width + x;
      const [right, down] = [Math.round(to.x - from.x), Math.round(to.y - from.y)];
      // A lamp's soft light moves too, so only strong changes count.
      const hero = changesBetween(before, after, 64).filter(
        ({ x, y }) => old[at(x, y)] === moved[at(x + right, y + down)],
      );
      const close = hero.filter(isWithin(0.6 * tile, from));
      expect(close.length).to.be.above((tile * tile) / 6);
      expect(close.length).to.be.above(0.75 * hero.length);
    });

    it("draws a rival's hero where it is, unlike the player's, and never over the player's", () => {
      const [here, there] = [walk[0], walk.at(-1)].map(standingOn);
      const racing = (rival) => paint(here, { ghost: { state: rival, previous: rival } });
      const [mine, theirs] = [here, there].map((state) => pixelOf(sim.observe(state).player, here));
      const ghost = changesBetween(paint(here), racing(there));
      expect(ghost.length).to.be.above((tile * tile) / 6);
      expect(ghost.filter((point) => !isWithin(1.2 * tile, theirs)(point))).to.eql([]);
      const isCore = isWithin(2, mine);
      expect(changesBetween(paint(here), racing(here)).filter(isCore)).to.eql([]);
    });

    it('asks a skin only for roles that it lists, all through a run', () => {
      const image = paint(sim.start(options)).canvas;
      const asked = new Set();
      const picture = { image, width: image.width, height: image.height, frames: 1 };
      const pictures = new Proxy({}, { get: (_, role) => (asked.add(role), picture) });
      const skin = { colours: {}, pictures };
      const renderer = createRenderer(skin);
      for (const { state, events } of ticksOfRun()) {
        for (const event of events) renderer.react(event, state);
        if (state.tick % 40 === 0) paint(state, { elapsed: 0.1, skin }, renderer);
      }
      asked.delete('');
      expect(roles.sprites).to.include.members([...asked]);
      expect(asked.size).to.be.above(3);
    });

    it("marks a thought's route and target, and nothing else", () => {
      const state = standingOn(walk[0]);
      const places = walk.map((cell) => pixelOf(cell, state));
      const marksOf = (thought) =>
        changesBetween(paint(state), paint(state, { thought: { reason: '', ...thought } }));
      const strays = (marks, centres) =>
        marks.filter((mark) => !centres.some((centre) => isWithin(0.75 * tile, centre)(mark)));

      const route = marksOf({ route: walk.slice(1, 4) });
      for (const place of places.slice(1, 4))
        expect(route.some(isWithin(tile / 2, place))).to.be.true;
      expect(strays(route, places.slice(0, 4))).to.eql([]);

      const target = marksOf({ target: walk[4] });
      expect(target).not.to.be.empty;
      expect(strays(target, [places[4]])).to.eql([]);
    });

    it("draws what is sound in a host's thought, and passes over the rest", () => {
      const state = standingOn(walk[0]);
      const thinking = (thought) => paint(state, { thought: { reason: 'MINE', ...thought } });
      const junk = [...NO_CELLS, ...(nonsense.route ?? [])];
      const sound = { route: [walk[1]], target: walk[2] };
      for (const target of ['far', 3])
        expect(same(thinking({ ...nonsense, route: junk, target }), paint(state))).to.be.true;
      const mixed = { ...nonsense, ...sound, route: [...junk, walk[1], ...junk] };
      expect(same(thinking(mixed), thinking(sound))).to.be.true;
      expect(same(thinking(mixed), paint(state))).to.be.false;
    });
  });
}
