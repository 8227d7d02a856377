const RECORDS_PATH = '/api/headset/records';
const realNowMs = performance.now.bind(performance);

/** Stops the page's clock and its frames. The returned call moves the one on and runs the next of the other. */
export function takeOverTime(): (stepMs: number) => void {
  let nowMs = realNowMs();
  let handle = 0;
  let waiting = new Map<number, FrameRequestCallback>();
  performance.now = () => nowMs;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++handle, callback);
    return handle;
  };
  window.cancelAnimationFrame = (cancelled) => void waiting.delete(cancelled);

  return (stepMs) => {
    nowMs += stepMs;
    const due = waiting;
    waiting = new Map();
    for (const callback of due.values()) callback(nowMs);
  };
}

/** Returns a call that says for how long, in real time, no socket, fetch, cache or decoder has been at work. */
export function watchNetwork(): () => number {
  let lastMs = Number.NEGATIVE_INFINITY;
  const note = () => {
    lastMs = realNowMs();
  };
  window.WebSocket = class extends WebSocket {
    override send(data) {
      // Nothing in a visit waits on a report to the floor.
      if (!String(data).startsWith('{"type":"floor"')) note();
      this.addEventListener('message', note);
      super.send(data);
    }
  };
  let pending = 0;
  function watch(owner: object | undefined, name: string): void {
    const original = owner?.[name];
    if (!original) return;
    owner[name] = function (...args) {
      if (args[0] === RECORDS_PATH) return original.apply(this, args);
      pending++;
      return original.apply(this, args).finally(() => {
        pending--;
        note();
      });
    };
  }
  watch(window, 'fetch');
  watch(window.CacheStorage?.prototype, 'match');
  watch(BaseAudioContext.prototype, 'decodeAudioData');
  return () => (pending > 0 ? 0 : realNowMs() - lastMs);
}

/** Lets the page's other tasks run, without the 4 ms that a timer would add. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
