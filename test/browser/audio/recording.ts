/** Records a sound player offline, frame by frame as a page would drive it, and measures the take. */
import { SoundPlayer } from '../../../src/audio/sound-player.js';

export const RATE = 44_100;
export const FRAME = 1 / 60;

/** Calls `direct(player, frame)` sixty times a second, and gives the left and right channels. */
export async function record(sounds, seconds, direct, files) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const player = new SoundPlayer(context, sounds, files);
  player.volume = 1;
  direct(player, 0);
  const frames = [];
  for (let frame = 1; (frame + 1) * FRAME < seconds; frame++) {
    const reached = context.suspend(frame * FRAME);
    frames.push(reached.then(() => direct(player, frame)).finally(() => context.resume()));
  }
  const [buffer] = await Promise.all([context.startRendering(), ...frames]);
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

export const effect = (type, fields = {}, x = 0) => ({ type, at: { x, y: 0 }, ...fields });

export const between = (take, from, until = Infinity) =>
  take.map((channel) => channel.subarray(Math.round(from * RATE), Math.round(until * RATE)));

const decibels = (amplitude) => 20 * Math.log10(amplitude);

const largest = (take, measure) =>
  Math.max(
    ...take.map((channel) =>
      channel.reduce((most, _, at) => Math.max(most, Math.abs(measure(channel, at))), 0),
    ),
  );

/** In dBFS. */
export const peak = (take) => decibels(largest(take, (channel, at) => channel[at]));

/** The root mean square, in dBFS. */
export function loudness(take) {
  const energy = take.reduce((sum, channel) => channel.reduce((all, x) => all + x * x, sum), 0);
  return decibels(Math.sqrt(energy / (take.length * take[0].length)));
}

/** The largest break in the waveform's slope. Among low sine waves only a click makes a big one. */
export const sharpestCorner = (take) =>
  largest(take, (wave, at) => (at < 2 ? 0 : wave[at] - 2 * wave[at - 1] + wave[at - 2]));

/** A corner sharper than this is a click: a jump of -46 dBFS. */
export const CLICK = 0.005;

function strengthAt(samples, hertz) {
  let real = 0;
  let imaginary = 0;
  samples.forEach((sample, at) => {
    const windowed = sample * Math.sin((Math.PI * at) / samples.length);
    real += windowed * Math.cos((2 * Math.PI * hertz * at) / RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * at) / RATE);
  });
  return Math.hypot(real, imaginary);
}

/** The strongest note in a range, as a MIDI number: 60 is middle C. */
export function strongestNote([left], lowest, highest) {
  const strengths = Array.from({ length: highest - lowest + 1 }, (_, step) =>
    strengthAt(left, 440 * 2 ** ((lowest + step - 69) / 12)),
  );
  return lowest + strengths.indexOf(Math.max(...strengths));
}

/** A WAV file of sine waves at nearly full scale, with half a second for each pitch. */
export function wav(...pitches) {
  const samples = Int16Array.from(
    { length: (pitches.length * RATE) / 2 },
    (_, at) => 32_000 * Math.sin((2 * Math.PI * pitches[Math.floor((2 * at) / RATE)] * at) / RATE),
  );
  const size = samples.byteLength;
  const format = Uint32Array.of(16, 0x10001, RATE, 2 * RATE, 0x100002);
  return new Blob([
    'RIFF',
    Uint32Array.of(36 + size),
    'WAVEfmt ',
    format,
    'data',
    Uint32Array.of(size),
    samples,
  ]);
}
