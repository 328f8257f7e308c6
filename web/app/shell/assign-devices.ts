import { Devices } from '../../input/devices.ts';
import { LocalPlayer } from '../../input/local-player.ts';
import type { Effects } from '../effects/effects.ts';
import { changeSettings } from '../effects/settings.ts';
import { isOwnDevice, ownKeys, seatIn, SOFA_SLOTS, sofaControls } from '../store/sofa.ts';
import type { Store } from '../store/store.ts';

/** Gives each sofa seat its device, and all the others to the page's own person. */
export function assignDevices(store: Store, effects: Effects): Devices {
  const own = new LocalPlayer(
    () => ({ ...store.state.settings, keys: ownKeys(store.state) }),
    (device) => isOwnDevice(store.state, device),
  );
  const sofa = SOFA_SLOTS.map(
    (slot) =>
      new LocalPlayer(
        () => sofaControls(store.state, seatIn(store.state, slot)),
        (device) => seatIn(store.state, slot)?.device === device,
      ),
  );
  return new Devices([own, ...sofa], {
    toggleMute: () => changeSettings(store, { muted: !store.state.settings.muted }),
    noteGesture: () => effects.sound.wake(),
    notePads: (pads) => store.dispatch({ type: 'set', to: { pads } }),
    askForSeat: (device) => effects.askForSeat(device),
  });
}
