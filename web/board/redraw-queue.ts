/** Sixteen stacks redrawn at once would cost a frame; at this pace the last waits five. */
export const REDRAWS_PER_FRAME = 3;

const waiting = new Set<() => void>();

/** Runs a redraw in one of the next frames, and once however often it is asked for until then. */
export function redrawSoon(redraw: () => void): void {
  if (waiting.size === 0) requestAnimationFrame(runSome);
  waiting.add(redraw);
}

function runSome(): void {
  const due = [...waiting].slice(0, REDRAWS_PER_FRAME);
  for (const redraw of due) waiting.delete(redraw);
  if (waiting.size > 0) requestAnimationFrame(runSome);
  for (const redraw of due) redraw();
}
