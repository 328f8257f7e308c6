import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { loadRoute } from '../../app/store/api.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { face } from '../../ui/person.ts';
import '../../ui/qr-code.ts';
import { kit } from '../../ui/styles.ts';

const MOST_FACES = 4;

/** A broadcast's small QR code, with the faces of those who have scanned it and wait for a seat. */
@customElement('rt-tv-join')
export class JoinCode extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --scale: var(--dot);
        display: flex;
        gap: calc(var(--u) * 0.6);
        align-items: center;
        font-size: max(11px, var(--u) * 1.05);
        line-height: 1.15;
      }
      rt-qr {
        flex: none;
        width: calc(var(--u) * 7.6);
        height: calc(var(--u) * 7.6);
      }
      .column,
      .row {
        gap: 0.4em;
        overflow-wrap: anywhere;
      }
      .code {
        font-size: 1.1em;
        color: var(--gold);
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  private readonly origin = new Selection(this, ({ shareOrigin }) => shareOrigin);
  private readonly qrCode = loadRoute<{ readonly rows: readonly string[] }>(
    this,
    () => `qr?text=${encodeURIComponent(this.url)}`,
  );

  private get url(): string {
    return `${this.origin.value}/${this.membership.request.roomId}`;
  }

  override render(): TemplateResult {
    const { room, request } = this.membership;
    const { roomId } = request;
    const answer = this.qrCode.value;
    const queue = room.watchers.filter(({ wantsSeat }) => wantsSeat).slice(0, MOST_FACES);
    return html`<rt-qr .text=${this.url} .rows=${answer?.ok ? answer.value.rows : []}></rt-qr>
      <div class="column">
        <b>${msg('Scan to play')}</b>
        <b class="code">${roomId}</b>
        <span class="muted" ?hidden=${queue.length === 0}
          >${msg('Next in:', { desc: 'Before the faces of those who wait for a seat' })}</span
        >
        <span class="row" ?hidden=${queue.length === 0}>${queue.map(face)}</span>
      </div>`;
  }
}
