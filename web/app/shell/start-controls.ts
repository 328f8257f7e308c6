import { followAppearance } from '../settings/appearance.ts';
import { askForLayout, learnFromPress } from '../settings/key-labels.ts';
import { onSettingsChange, settings, updateSettings } from '../settings/settings.ts';
import { setVolume } from '../effects/sound/sound.ts';
import { controlOf } from '../../input/keyboard.ts';

/** Starts what holds on every screen: the chosen look and volume, key labels, mute, and gamepads. */
export function startControls(): void {
  followAppearance();
  const followVolume = (): void => setVolume(settings().muted ? 0 : settings().volume / 100);
  followVolume();
  onSettingsChange(followVolume);
  void askForLayout();
  addEventListener('keydown', learnFromPress, { capture: true });
  addEventListener('keydown', (event) => {
    if (controlOf(event) === 'mute' && !event.repeat) updateSettings({ muted: !settings().muted });
  });
  addEventListener('gamepadconnected', () => {
    import('../../input/gamepad.ts').then(({ watchPads }) => watchPads()).catch(() => {});
  });
}
