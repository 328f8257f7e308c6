/** Whether the player's main pointer is a finger. */
export function hasTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
