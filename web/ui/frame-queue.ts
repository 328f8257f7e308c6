// A lock changes a stack, previews and figures, and sets off effects. Drawn together they would
// overrun a frame on a slow device, so all but the piece and the own stack take turns.

type Drawing = () => void;

/** One drawing a frame keeps every frame short. Only a long queue is worked off faster. */
const QUEUE_PER_DRAWING = 5;
/** A piece that moves in every frame must not hold up the rest for good. */
const MOST_FRAMES_YIELDED = 2;

const first = new Set<Drawing>();
const rest = new Set<Drawing>();
let isClaimed = false;
let framesYielded = 0;

/** Runs a drawing in one of the next frames, and once however often it is asked for until then. */
export function drawSoon(drawing: Drawing): void {
  enqueue(rest, drawing);
}

/** Like `drawSoon`, for what a player waits to see. */
export function drawFirst(drawing: Drawing): void {
  enqueue(first, drawing);
}

/** Says that the coming frame has something to draw that could not wait, so that the queue does. */
export function claimFrame(): void {
  isClaimed = true;
}

function enqueue(queue: Set<Drawing>, drawing: Drawing): void {
  if (first.size + rest.size === 0) requestAnimationFrame(drawSome);
  queue.add(drawing);
}

function drawSome(): void {
  const yields = isClaimed && framesYielded < MOST_FRAMES_YIELDED;
  isClaimed = false;
  framesYielded = yields ? framesYielded + 1 : 0;
  const waiting = [...first, ...rest];
  const due = waiting.slice(0, yields ? 0 : Math.ceil(waiting.length / QUEUE_PER_DRAWING));
  for (const drawing of due) if (!first.delete(drawing)) rest.delete(drawing);
  if (due.length < waiting.length) requestAnimationFrame(drawSome);
  for (const drawing of due) drawing();
}
