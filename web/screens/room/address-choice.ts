import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { raise } from '../../app/store/intent.ts';
import { lanAddressesOf, shareHostOf } from '../../app/store/server.ts';
import { Selection } from '../../app/store/store.ts';
import { picker } from '../../ui/picker.ts';

/** Lets the host pick which of the machine's addresses an invite carries, and says if it changes. */
@customElement('rt-address-choice')
export class AddressChoice extends LitElement {
  static override styles = css`
    :host {
      display: contents;
    }
    rt-picker {
      --picker-arrow: 1.8rem;
      align-self: stretch;
    }
    small {
      text-align: center;
    }
    small:empty {
      position: absolute;
    }
  `;

  private readonly addresses = new Selection(this, lanAddressesOf);
  private readonly host = new Selection(this, shareHostOf);
  /** The address that was first shown or last picked, and so may have been handed out. */
  private knownHost: string | undefined;

  override render(): TemplateResult {
    const host = this.host.value;
    this.knownHost ??= host;
    const options = this.addresses.value.map(
      (address) => [address.host, address.adapter ?? address.host] as const,
    );
    const label = msg('Guests’ network');
    const news = host === this.knownHost ? '' : msg('The address has changed. Share the new link.');
    return html`${options.length > 1 ? picker(label, options, host ?? '', (next) => this.pick(next)) : ''}
      <small role="status">${news}</small>`;
  }

  private pick(host: string): void {
    this.knownHost = host;
    raise(this, { type: 'share-at', host });
  }
}
