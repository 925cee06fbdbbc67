/** Seconds between scheduling a sound and hearing it, so that its attack is never in the past. */
export const LEAD = 0.01;

/** Calls back after so many seconds of the audio clock. Needs no timer, and stops with the context. */
export function after(context: BaseAudioContext, seconds: number, callback: () => void): void {
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.onended = () => {
    silence.disconnect();
    callback();
  };
  silence.connect(context.destination);
  silence.start();
  silence.stop(context.currentTime + seconds);
}
