import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import {
  readSettingsFile,
  writeSettingsFile,
  type OpenedSettings,
} from '../../app/settings/settings-file.ts';
import { kit } from '../../ui/styles.ts';

/** Saves all settings as a file, and takes them from one. */
@customElement('rt-settings-transfer')
export class SettingsTransfer extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: grid;
        gap: 0.4rem;
      }
      .row {
        flex-wrap: wrap;
        gap: 0.3rem;
      }
      .row > * {
        flex: auto;
      }
      small {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private opened: OpenedSettings | null = null;
  @query('input') private picker!: HTMLInputElement;
  private readonly chosen = new SettingsController(this);

  override render(): TemplateResult {
    const { opened } = this;
    const text = encodeURIComponent(writeSettingsFile(this.chosen.value));
    return html`<div class="row">
        <a class="button" download="red-tetris-settings.json" href="data:application/json,${text}"
          >${msg('Export')}</a
        >
        <button @click=${() => this.picker.click()}>${msg('Import')}</button>
        <input type="file" hidden @change=${this.importPicked} />
      </div>
      <small class=${opened && 'fault' in opened ? 'error' : ''} role="status"
        >${remarkOn(opened)}</small
      >`;
  }

  private async importPicked(): Promise<void> {
    const file = this.picker.files?.[0];
    if (!file) return;
    this.opened = await readSettingsFile(file);
    // Or the same file, once mended, could not be picked again.
    this.picker.value = '';
    if ('settings' in this.opened) this.chosen.change(this.opened.settings);
    // On a phone the remark lies below the fold.
    await this.updateComplete;
    this.scrollIntoView({ block: 'nearest' });
  }
}

function remarkOn(opened: OpenedSettings | null): string {
  if (!opened) return msg('A file takes all your settings to another device or address.');
  if ('fault' in opened) return `${opened.fault} ${msg('Nothing was changed.')}`;
  if (opened.ignored.length === 0) return msg('Settings imported.');
  return msg(str`Settings imported. Unknown, and left out: ${opened.ignored.join(', ')}.`);
}
