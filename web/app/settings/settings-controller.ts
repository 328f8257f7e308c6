import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { onKeyLabelsChange } from './key-labels.ts';
import { onSettingsChange, settings, type Settings } from './settings.ts';

/** Redraws its host when a setting or a key's label changes. */
export class SettingsController implements ReactiveController {
  private stops: (() => void)[] = [];

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get value(): Settings {
    return settings();
  }

  hostConnected(): void {
    const redraw = (): void => this.host.requestUpdate();
    this.stops = [onSettingsChange(redraw), onKeyLabelsChange(redraw)];
  }

  hostDisconnected(): void {
    for (const stop of this.stops) stop();
  }
}
