/** Milliseconds of work after which the page has a turn. */
const SLICE = 12;

/** A message and not a timer, which a hidden tab would hold back. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });
}

/** Gives the function for long work to await between its steps. That throws once `signal` is aborted. */
export function turnTaker(signal: AbortSignal | undefined): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > SLICE) {
      await nextTask();
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** Stops waiting for something that cannot itself be cancelled. */
export function unlessAborted<Value>(
  work: Promise<Value>,
  signal: AbortSignal | undefined,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
