export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** From the middle of a bolt to just beyond its edge, as a share of its size. */
const MARGIN = 0.65;
/** In a lob, the crossing takes the last steps of the arc. */
const STEPS = { arc: 10, crossing: 3, dive: 4 };

/**
 * Where something that is `size` across can stand at a meter: beside the top of its rows or, where
 * the screen's edge leaves no room, over the board's corner.
 */
export function perchAt(board: Box, meter: Box, size: number): Point {
  const margin = size * MARGIN;
  const outward = meter.x < board.x ? -1 : 1;
  const x = meter.x + (meter.width + outward * size) / 2;
  return x < size / 2
    ? { x: margin, y: Math.max(margin, board.y - margin) }
    : { x, y: Math.min(meter.y, board.y + board.height - margin) };
}

/**
 * Points at equal times for a bolt that is `size` across. It leaves the sender's nearer wall, and
 * dives to `end`. If the victim's board is in its way, it is lobbed over that.
 */
export function flightBetween(sender: Box, victim: Box, end: Point, size: number): Point[] {
  const margin = size * MARGIN;
  const isRightOf = ({ x }: Point, box: Box): boolean => x > box.x + box.width / 2;
  const start = {
    x: sender.x + (isRightOf(end, sender) ? sender.width : 0),
    y: sender.y + sender.height * 0.8,
  };
  const isLobbed = isRightOf(start, victim) !== isRightOf(end, victim);
  const top = isLobbed ? victim.y - margin : end.y - 2 * size;
  const apex = { x: end.x, y: Math.max(margin, top) };
  // It is up by the time it reaches the victim's board, which would hide it.
  const nearCorner = { x: victim.x + (isRightOf(start, victim) ? victim.width : 0), y: apex.y };
  const crest = isLobbed ? nearCorner : apex;
  const bend = { x: between(start, crest, 0.5).x, y: Math.max(margin, top - size) };
  const crossing = isLobbed ? STEPS.crossing : 0;
  return [
    start,
    ...steps(STEPS.arc - crossing, (share) =>
      between(between(start, bend, share), between(bend, crest, share), share),
    ),
    ...steps(crossing, (share) => between(crest, apex, share)),
    ...steps(STEPS.dive, (share) => between(apex, end, share ** 1.5)),
  ];
}

function steps(count: number, pointAt: (share: number) => Point): Point[] {
  return Array.from({ length: count }, (_, step) => pointAt((step + 1) / count));
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
