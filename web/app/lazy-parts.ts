import { html, nothing, type ReactiveControllerHost } from 'lit';

/** All that a round does not need is fetched only when it is first shown. */
const LOADERS = {
  password: () => import('../notices/password.ts'),
  settings: () => import('../settings/dialog/settings-dialog.ts'),
  scores: () => import('../records/scores.ts'),
  stats: () => import('../records/stats.ts'),
  replay: () => import('../replay/replay-screen.ts'),
  ten: () => import('../ten/ten-screen.ts'),
};

type PartName = keyof typeof LOADERS;

export class LazyParts {
  private readonly states = new Map<PartName, 'loading' | 'ready' | 'failed'>();

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Gives `content` once its code is here. */
  show(name: PartName, content: unknown): unknown {
    const state = this.states.get(name);
    if (!state) void this.load(name);
    if (state === 'failed') return html`<rt-notice unloaded></rt-notice>`;
    return state === 'ready' ? content : nothing;
  }

  private async load(name: PartName): Promise<void> {
    this.states.set(name, 'loading');
    this.states.set(
      name,
      await LOADERS[name]().then(
        () => 'ready' as const,
        () => 'failed' as const,
      ),
    );
    this.host.requestUpdate();
  }
}
