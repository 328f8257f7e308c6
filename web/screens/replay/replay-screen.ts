import { msg } from '@lit/localize';
import { ContextConsumer } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Replay } from '../../../rules/replay/format.ts';
import {
  MAX_REPLAY_BYTES,
  openParsedReplay,
  openReplay,
  type OpenedReplay,
  type ReplayFault,
} from '../../../signalling/protocol/replay-file.ts';
import { loaderContext, type Answer } from '../../app/store/api.ts';
import { raising } from '../../app/store/intent.ts';
import { link } from '../../ui/link.ts';
import '../../ui/copy-button.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { centredCard, kit, NARROW } from '../../ui/styles.ts';
import { noticeCard } from '../notices/notice.ts';
import { Selection } from '../../app/store/store.ts';
import { recordingOf, type Recording } from './recording.ts';
import './viewer.ts';
import { icon } from '../../ui/pixel-text.ts';

type Fault = ReplayFault | 'unreadable';

type Showing =
  | { readonly recording: Recording; readonly replay: Replay }
  | { readonly notice: () => readonly [title: string, line: string] };

const WELCOME: Showing = {
  notice: () => [
    msg('Replays'),
    msg('Open a replay file or drop one here, or pick a round from the scores.'),
  ],
};
const LOADING: Showing = { notice: () => [msg('Replay'), msg('Loading…')] };

const FAULT_WORDS: Readonly<Record<Fault, () => string>> = {
  unreadable: () => msg('That file cannot be read. Save a copy of it, and open that.'),
  too_large: () => msg('That file is too large to be a replay. Pick another.'),
  empty: () => msg('That file is empty. Download the replay again.'),
  not_replay: () => msg('That file is not a Red Tetris replay. Pick another.'),
  cut_off: () => msg('That replay is cut off. Download it again.'),
  newer: () => msg('That replay was made by a newer Red Tetris. Upgrade the server to watch it.'),
  damaged: () => msg('That replay is damaged, or has been changed. Download it again.'),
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
      h1.grow {
        flex-wrap: wrap;
        gap: 0 0.8rem;
        align-items: baseline;
        color: var(--text);
        line-height: 1.15;
        overflow-wrap: anywhere;
      }
      h1 b {
        font-size: 1.15rem;
      }
      .files {
        gap: 0.3rem;
      }
      @media ${NARROW} {
        .files {
          flex: 100%;
          flex-wrap: wrap;
          font-size: 0.87rem;
        }
        .files > * {
          flex: auto;
        }
      }
    `,
  ];

  @property({ attribute: false }) replayId: string | null = null;
  /** A file that has been opened takes the place of the server's replay. */
  @state() private file: Showing | null = null;
  private readonly loader = new ContextConsumer(this, { context: loaderContext });
  private readonly stored = new Task(this, {
    args: () => [this.replayId, this.loader.value] as const,
    task: async ([id, load]) =>
      id && load ? openAnswer(await load(`replays/${encodeURIComponent(id)}`)) : WELCOME,
  });
  private readonly origin = new Selection(this, ({ shareOrigin }) => shareOrigin);

  constructor() {
    super();
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      void this.openFile(event.dataTransfer?.files[0]);
    });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('replayId')) this.file = null;
  }

  override render(): unknown {
    if (this.file) return this.renderShowing(this.file);
    return this.stored.render({
      pending: () => this.renderShowing(LOADING),
      complete: (showing) => this.renderShowing(showing),
    });
  }

  private renderShowing(showing: Showing): TemplateResult {
    const picker = html`<input type="file" hidden @change=${this.onPick} />
      <button
        data-action="open-file"
        class=${'recording' in showing ? '' : 'main'}
        @click=${() => this.renderRoot.querySelector('input')?.click()}
      >
        ${msg('Open file')}
      </button>`;
    if (!('recording' in showing)) {
      return noticeCard(...showing.notice(), [
        picker,
        link('/-/scores?board=rounds', msg('Scores')),
        link('/', msg('Menu')),
      ]);
    }
    const url = `${this.origin.value}/-/replay/${this.replayId}`;
    return html`<div class="screen" .style=${`--accent:var(--${showing.recording.accent})`}>
      <header class="row">
        ${link('/', html`${icon('◀')} ${msg('Menu')}`)}
        <h1 class="grow">
          <b>${showing.recording.outcome()}</b> <small>${showing.recording.title()}</small>
        </h1>
        <div class="files row">
          ${this.file ? '' : html`<rt-copy label=${msg('Copy link')} .text=${url}></rt-copy>`}
          <button
            data-action="download"
            @click=${raising({ type: 'download', replay: showing.replay })}
          >
            ${msg('Download')}
          </button>
          ${picker}
        </div>
      </header>
      ${keyed(showing, html`<rt-viewer .recording=${showing.recording}></rt-viewer>`)}
    </div>`;
  }

  private async onPick({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    await this.openFile(input.files?.[0]);
    // Or the same file, once mended, could not be picked again.
    input.value = '';
  }

  private async openFile(file: File | undefined): Promise<void> {
    if (file) this.file = await openReplayFile(file);
  }
}

async function openReplayFile(file: File): Promise<Showing> {
  if (file.size > MAX_REPLAY_BYTES) return refuse('too_large');
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? toShowing(openReplay(new Uint8Array(bytes))) : refuse('unreadable');
}

function refuse(fault: Fault): Showing {
  return { notice: () => [msg('Cannot open'), FAULT_WORDS[fault]()] };
}

function openAnswer(answer: Answer<unknown>): Showing {
  if (answer.ok) return toShowing(openParsedReplay(answer.value));
  const isUnknown = answer.reason === 'no_such_replay';
  return {
    notice: () => [isUnknown ? msg('No such replay') : msg('No replay'), describeFailure(answer)],
  };
}

function toShowing(opened: OpenedReplay): Showing {
  return opened.kind === 'refused'
    ? refuse(opened.fault)
    : { recording: recordingOf(opened), replay: opened.replay };
}
