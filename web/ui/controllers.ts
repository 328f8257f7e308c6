import type { ReactiveController, ReactiveElement } from 'lit';

/** The host's size in pixels. It is redrawn when that changes. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  private readonly observer: ResizeObserver;

  constructor(private readonly host: ReactiveElement) {
    this.observer = new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width ?? 0;
      this.height = entry?.contentRect.height ?? 0;
      host.requestUpdate();
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }
}

/** Runs `start` whenever the host is connected, with a signal that is aborted when it no longer is. */
export function whileConnected(host: ReactiveElement, start: (signal: AbortSignal) => void): void {
  let connection = new AbortController();
  host.addController({
    hostConnected: () => start((connection = new AbortController()).signal),
    hostDisconnected: () => connection.abort(),
  });
}

/** Runs a task at once and then at an interval, while the host is connected. */
export function every(host: ReactiveElement, ms: number, task: () => unknown): void {
  whileConnected(host, (signal) => {
    const timer = setInterval(task, ms);
    signal.addEventListener('abort', () => clearInterval(timer));
    task();
  });
}

export function isStill(): boolean {
  return matchMedia('(prefers-reduced-motion)').matches;
}
