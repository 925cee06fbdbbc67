import { fail, installFromApt, succeeds } from './commands.mjs';

const hasFfmpeg = () =>
  ['ffmpeg', 'ffprobe'].every((program) => succeeds(program, ['-version'], { stdio: 'ignore' }));

/** `ffmpeg` and `ffprobe`. Without them, it ends this process saying what to install. */
export function ensureFfmpeg() {
  if (!hasFfmpeg()) installFromApt('ffmpeg');
  if (!hasFfmpeg())
    fail('Found no ffmpeg and ffprobe. Install them (sudo apt-get install ffmpeg).');
}
