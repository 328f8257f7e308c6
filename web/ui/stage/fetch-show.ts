import { FRAMES_PER_SECOND } from '../../../rules/frame.ts';
import { fetchPart } from '../lazy-parts.ts';

let wasAskedFor = false;

/**
 * Fetches the elements of `show/` once the start of a round no longer needs the link. Until they
 * are defined they are empty, and a round can be played without them.
 */
export function fetchShow(frame: number): void {
  if (wasAskedFor || frame < FRAMES_PER_SECOND / 2) return;
  wasAskedFor = true;
  void fetchPart(() => import('./show/show.ts'));
}
