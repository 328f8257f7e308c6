// core-js has neither of these.

AbortSignal.timeout ??= (milliseconds): AbortSignal => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

function listenersTakeSignals(): boolean {
  const target = new EventTarget();
  const controller = new AbortController();
  target.addEventListener('test', (event) => event.preventDefault(), { signal: controller.signal });
  controller.abort();
  return target.dispatchEvent(new Event('test', { cancelable: true }));
}

if (!listenersTakeSignals()) {
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (
    this: EventTarget | undefined,
    type,
    listener,
    options,
  ): void {
    // A bare `addEventListener(…)` in a module has no `this`.
    const target = this ?? window;
    const signal = typeof options === 'object' ? options?.signal : undefined;
    if (signal?.aborted) return;
    addEventListener.call(target, type, listener, options);
    signal?.addEventListener('abort', () => target.removeEventListener(type, listener, options));
  };
}
