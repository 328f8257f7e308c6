import { ContextProvider } from '@lit/context';
import { followAppearance } from '../settings/appearance.ts';
import { askForLayout, learnFromPress } from '../settings/key-labels.ts';
import { onSettingsChange, settings, updateSettings } from '../settings/settings.ts';
import { setVolume, wakeSound } from '../effects/sound/sound.ts';
import { Devices, devicesContext } from '../../input/devices.ts';
import { LocalPlayer, playerContext } from '../../input/local-player.ts';

/** Starts what holds on every screen: the chosen look and volume, key labels, mute, and gamepads. */
export function startControls(): void {
  followAppearance();
  const followVolume = (): void => setVolume(settings().muted ? 0 : settings().volume / 100);
  followVolume();
  onSettingsChange(followVolume);
  void askForLayout();
  addEventListener('keydown', learnFromPress, { capture: true });
  const player = new LocalPlayer(settings, () => true);
  const devices = new Devices([player], {
    toggleMute: () => updateSettings({ muted: !settings().muted }),
    noteGesture: wakeSound,
  });
  new ContextProvider(document.documentElement, { context: playerContext, initialValue: player });
  new ContextProvider(document.documentElement, { context: devicesContext, initialValue: devices });
  devices.start(new AbortController().signal);
}
