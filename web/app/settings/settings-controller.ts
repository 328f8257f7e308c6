import type { ReactiveElement } from 'lit';
import { raise } from '../store/intent.ts';
import { Selection } from '../store/store.ts';
import { keyLabel, type KeyLayout } from './key-labels.ts';
import type { Settings } from './schema.ts';

/** The settings as a view uses them. Its host is redrawn when one, or a key's label, changes. */
export class SettingsController {
  private readonly settings: Selection<Settings>;
  private readonly layout: Selection<KeyLayout>;

  constructor(private readonly host: ReactiveElement) {
    this.settings = new Selection(host, ({ settings }) => settings);
    this.layout = new Selection(host, ({ keyLayout }) => keyLayout);
  }

  get value(): Settings {
    return this.settings.value;
  }

  keyLabel(code: string): string {
    return keyLabel(this.layout.value, code);
  }

  change(change: Partial<Settings>): void {
    raise(this.host, { type: 'settings', change });
  }
}
