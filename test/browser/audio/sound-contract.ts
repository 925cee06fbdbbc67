import { expect } from '@open-wc/testing';
import { INTERFACE_CUES } from '../../../src/audio/interface-cues.js';
import { stateOf } from '../../../src/core/run.js';
import { isRunEvent } from '../../../src/core/sim.js';
import { memo } from '../../../src/graphics/memo.js';
import { stepWithEffects } from '../../effects.js';
import { between, CLICK, effect, loudness, peak, record, sharpestCorner } from './recording.js';

/** The band, in dBFS, that holds every game's play, so that none is much louder than another. */
const QUIETEST_PLAY = -25;
const LOUDEST_PLAY = -18;
const QUIETEST_CUE_PEAK = -26;

const lengthOf = (tones) => Math.max(...tones.map(({ at = 0, length }) => at + length));

/** The same table with every wave a low sine: timing and gains remain, and a click stands out. */
function smoothed(sounds) {
  const smooth = (tone) => ({ ...tone, wave: 'sine', pitch: 60, slideTo: undefined });
  const twins = new Map();
  const smoothTune = (choose) => (state) => {
    const tune = choose?.(state);
    if (tune && !twins.has(tune)) twins.set(tune, { ...tune, tones: tune.tones.map(smooth) });
    return twins.get(tune);
  };
  const cues = Object.entries(sounds.cues).map(([type, cue]) => [
    type,
    { ...cue, variants: cue.variants.map((tones) => tones.map(smooth)) },
  ]);
  return {
    ...sounds,
    cues: Object.fromEntries(cues),
    tune: smoothTune(sounds.tune),
    ambience: smoothTune(sounds.ambience),
    loops: sounds.loops?.map((loop) => ({ ...loop, drones: loop.drones.map(smooth) })),
  };
}

/** What every game's sound must do. `game` is its headless `Game` and `sim` its rules. */
export function soundContract(name, sounds, game, sim) {
  /** A director for `record`: the basic pilot plays at `speed` ticks a frame. */
  function pilotPlay(speed = 1) {
    const run = game.start({ seed: 'sound' });
    const pilot = game.pilot({ skill: 'basic' });
    const state = stateOf(sim, run);
    const direct = (player) => {
      for (let tick = 0; tick < speed; tick++)
        player.hear(stepWithEffects(sim, run, pilot.act(run)), state);
      player.follow(state);
    };
    return { direct, state };
  }

  const effectsOfLongRun = memo(() => {
    const run = game.start({ seed: 'sound' });
    const pilot = game.pilot({ skill: 'basic' });
    const events = [];
    while (!run.over && run.tick < 20_000)
      events.push(...stepWithEffects(sim, run, pilot.act(run)));
    return events.filter((event) => !isRunEvent(event));
  });

  describe(`the sound of ${name}`, () => {
    it('makes every variant of every cue audible, and then falls silent', async () => {
      const { state } = pilotPlay();
      for (const [type, cue] of Object.entries({ ...INTERFACE_CUES, ...sounds.cues })) {
        for (const tones of cue.variants) {
          const alone = {
            cues: { [type]: { ...cue, variants: [tones], variant: () => 0, step: () => 0 } },
          };
          const end = lengthOf(tones) + 0.05;
          const take = await record(alone, end + 0.05, (player, frame) => {
            if (frame === 0) player.hear([effect(type)], state);
          });
          expect(peak(take), type).to.be.above(QUIETEST_CUE_PEAK);
          expect(peak(between(take, end)), `the end of ${type}`).to.be.below(-80);
        }
      }
    });

    it('has a cue for every effect of a long run, and for its end', () => {
      const types = new Set(effectsOfLongRun().map(({ type }) => type));
      expect(types.size).to.be.above(3);
      expect(sounds.cues).to.include.keys([...types, 'gameover']);
    });

    it('picks a variant that exists and a whole step for every effect of a long run', () => {
      for (const each of effectsOfLongRun()) {
        const { variants, variant, scale, step } = sounds.cues[each.type];
        if (variant) expect(variants[variant(each)], each.type).to.be.an('array');
        if (scale) expect(step(each), each.type).to.be.at.least(0).and.satisfy(Number.isInteger);
      }
    });

    it('stays under -1 dBFS at full volume with every cue at once over the play', async () => {
      const { direct, state } = pilotPlay(4);
      const effects = effectsOfLongRun();
      const everything = Object.keys(sounds.cues).map((type) =>
        effect(type, { ...effects.find((each) => each.type === type), at: { x: 0, y: 0 } }),
      );
      const take = await record(sounds, 3, (player) => {
        direct(player);
        player.hear(everything, state);
        player.cue('record');
      });
      expect(peak(take)).to.be.within(-12, -1);
    });

    it('plays about as loud as every other game', async () => {
      const take = await record(sounds, 30, pilotPlay().direct);
      expect(loudness(take)).to.be.within(QUIETEST_PLAY, LOUDEST_PLAY);
      expect(peak(take)).to.be.below(-1);
    });

    it('is not much louder at sixteen times the speed', async () => {
      const take = await record(sounds, 8, pilotPlay(16).direct);
      expect(loudness(take)).to.be.within(QUIETEST_PLAY, LOUDEST_PLAY + 3);
    });

    it('never clicks, through fast play, a rest and its disposal', async () => {
      const { direct } = pilotPlay(8);
      const take = await record(smoothed(sounds), 8, (player, frame) => {
        if (frame === 200) player.rest();
        else if (frame === 450) player.dispose();
        else if (frame < 200 || frame > 230) direct(player);
      });
      expect(peak(take)).to.be.above(-20);
      expect(sharpestCorner(take)).to.be.below(CLICK);
    });
  });
}
