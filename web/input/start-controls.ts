import { followAppearance } from '../settings/appearance.ts';
import { askForLayout, learnFromPress } from '../settings/key-labels.ts';
import { settings, updateSettings } from '../settings/settings.ts';
import { controlOf } from './keyboard.ts';

/** Starts what holds on every screen: the chosen look, key labels, the mute key and gamepads. */
export function startControls(): void {
  followAppearance();
  void askForLayout();
  addEventListener('keydown', learnFromPress, { capture: true });
  addEventListener('keydown', (event) => {
    if (controlOf(event) === 'mute' && !event.repeat) updateSettings({ muted: !settings().muted });
  });
}
