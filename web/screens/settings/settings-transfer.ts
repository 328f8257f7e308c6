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
          >Export</a
        >
        <button @click=${() => this.picker.click()}>Import</button>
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
  if (!opened) return 'A file takes all your settings to another device or address.';
  if ('fault' in opened) return `${opened.fault} Nothing was changed.`;
  const { ignored } = opened;
  return `Settings imported.${ignored.length > 0 ? ` Unknown, and left out: ${ignored.join(', ')}.` : ''}`;
}
