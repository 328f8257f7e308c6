import { Devices } from '../../input/devices.ts';
import { LocalPlayer } from '../../input/local-player.ts';
import { changeSettings } from '../effects/settings.ts';
import { wakeSound } from '../effects/sound/sound.ts';
import type { Store } from '../store/store.ts';

/** Gives every device to one local player, who plays by the page's settings. */
export function assignDevices(store: Store): Devices {
  const player = new LocalPlayer(
    () => store.state.settings,
    () => true,
  );
  return new Devices([player], {
    toggleMute: () => changeSettings(store, { muted: !store.state.settings.muted }),
    noteGesture: wakeSound,
  });
}
