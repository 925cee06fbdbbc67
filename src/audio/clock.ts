/** Seconds between scheduling a sound and hearing it, so that its attack is never in the past. */
export const LEAD = 0.01;

/** Calls back after so many seconds of the audio clock, with no timer. Returns a way to cancel. */
export function after(
  context: BaseAudioContext,
  seconds: number,
  callback: () => void,
): () => void {
  const silence = new ConstantSourceNode(context, { offset: 0 });
  function cancel(): void {
    silence.onended = null;
    silence.stop();
    silence.disconnect();
  }
  silence.onended = () => {
    cancel();
    callback();
  };
  silence.connect(context.destination);
  silence.start();
  silence.stop(context.currentTime + seconds);
  return cancel;
}
