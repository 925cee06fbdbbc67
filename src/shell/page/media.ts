import { AudioFiles } from '../../audio/audio-files.js';
import { SoundPlayer } from '../../audio/sound-player.js';
import { filesOf } from '../../audio/sounds.js';
import type { GameMedia } from '../contract/seam.js';
import type { Machine } from '../play/machine.js';
import { ParsedReplay } from '../play/replay-timeline.js';
import { Simulation } from '../play/simulation.js';
import { painterOf, themeOf } from './painter.js';

/** The `media` of a game's seam, as things stand now. */
export function mediaOf(host: Element, { model, dispatch }: Machine): GameMedia {
  const { mode, translate } = model;
  const { sim, size, sounds } = model.gameModule;
  const recording = mode.replay?.timeline;
  return {
    size,
    translate,
    get theme() {
      return themeOf(host, model);
    },
    watched: recording && {
      recording,
      tick: mode.simulation.state.tick,
      isPlaying: mode.isRunning,
    },
    cue(tick, isPlaying) {
      dispatch({ type: 'seekReplay', tick });
      dispatch({ type: 'playReplay', isPlaying });
    },
    open: (replay) => new ParsedReplay(sim, replay).timeline,
    follow: (options) => new Simulation(sim, sim.start(options), null),
    createPainter: (scale) => painterOf(model, scale),
    async createSound(context) {
      const hostAudio = model.page.audio;
      const files = new AudioFiles();
      await Promise.allSettled(
        filesOf(sounds, hostAudio).map((file) => files.load(file, context, window)),
      );
      return Object.assign(new SoundPlayer(context, sounds, files), { hostAudio });
    },
  };
}
