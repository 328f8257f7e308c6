import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { ViewSelection, type RoundSource } from '../../app/store/round-source.ts';
import { Selection } from '../../app/store/store.ts';
import { kit } from '../../ui/styles.ts';

const PATH_NAMES = { webrtc: 'WebRTC', websocket: 'WebSocket' };
/** From this round trip on, rivals' attacks are noticeably late. */
const SLOW_MS = 250;

/**
 * The connection, shown when it is lost or slow, or when asked for. While it is hidden, tests and
 * benchmarks still read its `data-` attributes.
 */
@customElement('rt-link-badge')
export class LinkBadge extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: contents;
      }
      .badge {
        gap: 0.35rem;
        flex: none;
        font-variant-numeric: tabular-nums;
      }
      .badge::before {
        content: '';
        width: 0.55rem;
        height: 0.55rem;
        background: var(--good);
      }
      .slow::before {
        background: var(--gold);
      }
      .away::before {
        background: var(--red);
      }
    `,
  ];

  @property({ attribute: false }) source!: RoundSource;
  private readonly link = new Selection(this, ({ link }) => link);
  private readonly corrections = new ViewSelection(
    this,
    () => this.source,
    (view) => view?.corrections ?? 0,
  );
  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult {
    const link = this.link.value;
    const { showsConnection } = this.chosen.value;
    const open = link.state === 'open' ? link : null;
    const value = open?.roundTripMs ?? 0;
    const trouble = open ? (value < SLOW_MS ? '' : 'slow') : 'away';
    const path = open?.path ?? 'websocket';
    const name = showsConnection ? PATH_NAMES[path] : msg('Slow', { desc: 'The connection is' });
    return html`<small
      class="badge row ${trouble}"
      ?hidden=${!trouble && !showsConnection}
      data-transport=${path}
      data-corrections=${this.corrections.value}
    >
      ${open ? `${name} ${msg(str`${value} ms`)}` : msg('Offline')}
    </small>`;
  }
}
