// The people who play at this screen beside the page's own person, and who has which controls.

import type { ControlSettings, Device } from '../../input/local-player.ts';
import { HALF_KEYS, HALVES, isHalf, NO_KEYS } from '../../input/sofa-devices.ts';
import { DEFAULT_SETTINGS } from '../settings/schema.ts';
import { membershipOf, type AppState, type SofaSeat } from './state.ts';

/** Each has a local player and a round's controls that last, whoever sits there. */
export const SOFA_SLOTS = [0, 1, 2, 3] as const;

const NOBODY: readonly SofaSeat[] = [];

export function sofaOf(state: AppState): readonly SofaSeat[] {
  return membershipOf(state)?.sofa ?? NOBODY;
}

export function seatIn(state: AppState, slot: number): SofaSeat | undefined {
  return sofaOf(state).find((seat) => seat.slot === slot);
}

export function isUnplugged({ pads }: Pick<AppState, 'pads'>, { device }: SofaSeat): boolean {
  return !isHalf(device) && !pads.includes(device);
}

/** Every device that no seat has taken is the page's own person's. */
export function isOwnDevice(state: AppState, device: Device): boolean {
  return !sofaOf(state).some((seat) => seat.device === device);
}

export function hasOwnPad(state: AppState): boolean {
  return state.pads.some((pad) => isOwnDevice(state, pad));
}

/** The page's own person keeps the whole keyboard until someone has a seat on one half of it. */
export function ownKeys(state: AppState): ControlSettings['keys'] {
  const players = membershipOf(state)?.room.players ?? [];
  const seated = sofaOf(state).filter(({ playerId }) => players.some(({ id }) => id === playerId));
  const [free, alsoFree] = HALVES.filter((half) => !seated.some(({ device }) => device === half));
  if (alsoFree) return state.settings.keys;
  return free ? HALF_KEYS[free] : NO_KEYS;
}

/** A pad's bindings are the page's, since they make up for the pad's build. The handling is not. */
export function sofaControls(state: AppState, seat: SofaSeat | undefined): ControlSettings {
  return {
    ...DEFAULT_SETTINGS,
    ...(seat && state.saved.sofa[seat.device]?.handling),
    keys: seat && isHalf(seat.device) ? HALF_KEYS[seat.device] : NO_KEYS,
    pad: state.settings.pad,
  };
}
