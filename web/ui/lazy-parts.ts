import { msg } from '@lit/localize';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';

export function notLoaded(): TemplateResult {
  return html`<p role="alert">${msg('A part of the page did not load. Please reload it.')}</p>`;
}

let isMissing = false;

/** A browser remembers that an import has failed, so only a reload can fetch that part. */
export function isPartMissing(): boolean {
  return isMissing;
}

/** Says whether the code arrived. */
export async function fetchPart(load: () => Promise<unknown>): Promise<boolean> {
  try {
    await load();
    return true;
  } catch {
    isMissing = true;
    return false;
  }
}

/** Parts of a view whose code is fetched only when they are first shown. */
export class LazyParts<Name extends string> {
  private readonly states = new Map<Name, 'loading' | 'ready' | 'failed'>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly loaders: Readonly<Record<Name, () => Promise<unknown>>>,
    /** Stands in for a part whose code did not arrive. */
    private readonly failure: () => unknown = notLoaded,
  ) {}

  /** Gives `content` once its code is here. */
  show(name: Name, content: unknown): unknown {
    this.prefetch(name);
    const state = this.states.get(name);
    if (state === 'failed') return this.failure();
    return state === 'ready' ? content : nothing;
  }

  /** For a part that must not keep anyone waiting when its time comes. */
  prefetch(name: Name): void {
    if (!this.states.has(name)) void this.load(name);
  }

  private async load(name: Name): Promise<void> {
    this.states.set(name, 'loading');
    this.states.set(name, (await fetchPart(this.loaders[name])) ? 'ready' : 'failed');
    this.host.requestUpdate();
  }
}
