/** One redraw a frame keeps every frame short. Only a long queue is worked off faster. */
const QUEUE_PER_REDRAW = 5;

const waiting = new Set<() => void>();
/** Those that were waiting a frame ago. A newer one would add to the frame that caused it. */
let ripe: readonly (() => void)[] = [];

/** Runs a redraw in one of the next frames, and once however often it is asked for until then. */
export function redrawSoon(redraw: () => void): void {
  if (waiting.size === 0) requestAnimationFrame(runSome);
  waiting.add(redraw);
}

function runSome(): void {
  const due = ripe.slice(0, Math.ceil(ripe.length / QUEUE_PER_REDRAW));
  for (const redraw of due) waiting.delete(redraw);
  ripe = [...waiting];
  if (waiting.size > 0) requestAnimationFrame(runSome);
  for (const redraw of due) redraw();
}
