export interface PadState extends Pick<Gamepad, 'index' | 'mapping' | 'axes'> {
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** The pads that are plugged in, as they are now. Some browsers' own objects change afterwards. */
export function readPads(): PadState[] {
  // Older Chromium gives a list that is no array.
  return Array.from(navigator.getGamepads())
    .filter((pad) => pad !== null)
    .map(({ index, mapping, axes, buttons }) => ({
      index,
      mapping,
      axes: [...axes],
      buttons: buttons.map(({ pressed }) => ({ pressed })),
    }));
}
