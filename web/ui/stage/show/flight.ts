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
const STEPS = { arc: 10, dive: 4 };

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
  const bend = { ...between(start, end, isLobbed ? 0.2 : 0.6), y: Math.max(margin, top - size) };
  const arc = Array.from({ length: STEPS.arc + 1 }, (_, step) => {
    const share = step / STEPS.arc;
    return between(between(start, bend, share), between(bend, apex, share), share);
  });
  const dive = Array.from({ length: STEPS.dive }, (_, step) =>
    between(apex, end, ((step + 1) / STEPS.dive) ** 1.5),
  );
  return [...arc, ...dive];
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
