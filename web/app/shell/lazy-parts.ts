import { html, nothing, type ReactiveControllerHost } from 'lit';

/** All that a round does not need is fetched only when it is first shown. */
const LOADERS = {
  password: () => import('../../screens/notices/password.ts'),
  settings: () => import('../../screens/settings/settings-dialog.ts'),
  scores: () => import('../../screens/records/scores.ts'),
  stats: () => import('../../screens/records/stats.ts'),
  replay: () => import('../../screens/replay/replay-screen.ts'),
  practice: () => import('../../screens/practice/practice-screen.ts'),
  ten: () => import('../../screens/ten/ten-screen.ts'),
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
