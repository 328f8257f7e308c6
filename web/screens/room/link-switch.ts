import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { kit } from '../../ui/styles.ts';

/** Keeps the connection's badge in sight, also while nothing is wrong. */
@customElement('rt-link-switch')
export class LinkSwitch extends LitElement {
  static override styles = kit;
  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult {
    const { showsConnection } = this.chosen.value;
    return html`<label class="row muted">
      <input
        type="checkbox"
        .checked=${showsConnection}
        @change=${() => this.chosen.change({ showsConnection: !showsConnection })}
      />
      ${msg('Show the connection')}
    </label>`;
  }
}
