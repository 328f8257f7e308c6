import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Replay } from '../../../rules/replay/format.ts';
import {
  MAX_REPLAY_BYTES,
  openReplay,
  TOO_LARGE,
  type OpenedReplay,
} from '../../../signalling/protocol/replay-file.ts';
import { ask } from '../../app/effects/api.ts';
import { link } from '../../ui/controls.ts';
import '../../ui/copy-button.ts';
import { centredCard, kit, NARROW } from '../../ui/styles.ts';
import { noticeCard } from '../notices/notice.ts';
import { shareable } from '../room/invite.ts';
import { Selection } from '../../app/store/store.ts';
import { recordingOf, type Recording } from './recording.ts';
import './viewer.ts';

type Showing =
  | { readonly recording: Recording; readonly replay: Replay }
  | { readonly title: string; readonly line: string };

const WELCOME = {
  title: 'Replays',
  line: 'Open a replay file or drop one here, or pick a round from the scores.',
};

/** A replay from the server or from a file. */
@customElement('rt-replay')
export class ReplayScreen extends LitElement {
  static override styles = [
    kit,
    centredCard,
    css`
      .screen {
        position: absolute;
        inset: 0;
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      }
      header {
        flex-wrap: wrap;
        padding: 0.3rem 0.6rem;
        background: var(--panel);
        box-shadow: 0 1px var(--line);
      }
      @media ${NARROW} {
        h1.grow {
          flex-basis: 100%;
          order: -1;
        }
      }
    `,
  ];

  @property({ attribute: false }) replayId: string | null = null;
  @state() private showing: Showing = WELCOME;
  private isFromFile = false;
  private readonly server = new Selection(this, ({ server }) => server);

  constructor() {
    super();
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      void this.openFile(event.dataTransfer?.files[0]);
    });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('replayId')) return;
    this.showing = this.replayId ? { title: 'Replay', line: 'Loading…' } : WELCOME;
    if (this.replayId) void this.fetch(this.replayId);
  }

  override render(): TemplateResult {
    const { showing } = this;
    const picker = html`<input type="file" hidden @change=${this.onPick} />
      <button
        class=${'recording' in showing ? '' : 'main'}
        @click=${() => this.renderRoot.querySelector('input')?.click()}
      >
        Open file
      </button>`;
    if (!('recording' in showing)) {
      return noticeCard(showing.title, showing.line, [
        picker,
        link('/-/scores?board=rounds', 'Scores'),
        link('/', 'Menu'),
      ]);
    }
    const url = shareable(location.pathname, this.server.value);
    return html`<div class="screen" .style=${`--accent:var(--${showing.recording.accent})`}>
      <header class="row">
        ${link('/', 'Menu')}
        <h1 class="grow cut">${showing.recording.caption}</h1>
        ${this.isFromFile ? '' : html`<rt-copy label="Copy link" .text=${url}></rt-copy>`}
        <button @click=${() => download(showing.replay)}>Download</button>
        ${picker}
      </header>
      ${keyed(showing, html`<rt-viewer .recording=${showing.recording}></rt-viewer>`)}
    </div>`;
  }

  private async fetch(id: string): Promise<void> {
    const answer = await ask<unknown>(`replays/${encodeURIComponent(id)}`);
    if (id !== this.replayId) return;
    this.isFromFile = false;
    if (answer.ok) this.show(openReplay(new TextEncoder().encode(JSON.stringify(answer.value))));
    else if (answer.status !== 404)
      this.showing = { title: 'No replay', line: `It cannot be fetched: ${answer.err}.` };
    else
      this.showing = {
        title: 'No such replay',
        line: 'The link is wrong, or the replay has been removed.',
      };
  }

  private async onPick({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    await this.openFile(input.files?.[0]);
    // Or the same file, once mended, could not be picked again.
    input.value = '';
  }

  private async openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    this.isFromFile = true;
    if (file.size > MAX_REPLAY_BYTES) return this.show(TOO_LARGE);
    const bytes = await file.arrayBuffer().catch(() => null);
    this.show(
      bytes
        ? openReplay(new Uint8Array(bytes))
        : { kind: 'refused', reason: 'That file cannot be read.' },
    );
  }

  private show(opened: OpenedReplay): void {
    this.showing =
      opened.kind === 'refused'
        ? { title: 'Cannot open', line: opened.reason }
        : { recording: recordingOf(opened), replay: opened.replay };
  }
}

function download(replay: Replay): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(
    new Blob([JSON.stringify(replay)], { type: 'application/json' }),
  );
  anchor.download = `red-tetris-${replay.date.slice(0, 19).replaceAll(/[T:]/g, '-')}.json`;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}
