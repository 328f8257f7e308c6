/** All in pixels. */
export interface Space {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
  /** Whether the box is in a column that is meant to be scrolled, as on an upright phone. */
  readonly mayGrow: boolean;
}

export interface LineUpLayout {
  /** `dense` cards show Ready as a tick, in place of a line of words. `tight` ones are lower still. */
  readonly kind: keyof typeof CARDS;
  readonly across: number;
  /** The size of a face's pixels. */
  readonly scale: number;
  readonly cardWidth: number;
  readonly gap: number;
  /** With the smallest faces. It goes by the width alone, so a box that grows to it stays put. */
  readonly leastHeight: number;
}

/** A face's pixels, with a margin around them. */
export const PORTRAIT = 14;

/** In rems, but for the scale. The caption is all that stands below a face. */
const CARDS = {
  duel: { narrowest: 5.4, caption: 3.3, gap: 4, leastScale: 3 },
  party: { narrowest: 5.4, caption: 3.3, gap: 0.7, leastScale: 3 },
  dense: { narrowest: 4.6, caption: 2.4, gap: 0.5, leastScale: 3 },
  tight: { narrowest: 4.6, caption: 1.8, gap: 0.4, leastScale: 2 },
};
const WIDTH_REMS = { roomy: 8, most: 15 };

/** The rows that give `count` cards the largest faces. */
export function layOutLineUp(count: number, isDuel: boolean, space: Space): LineUpLayout {
  if (isDuel) return layOut('duel', count, space);
  const [party, dense] = [layOut('party', count, space), layOut('dense', count, space)];
  const lowest = space.mayGrow ? (count <= 6 ? party : dense) : layOut('tight', count, space);
  const { leastHeight } = lowest;
  const fitting = [party, dense].find(
    (each) => each.leastHeight <= Math.max(space.height, leastHeight),
  );
  return { ...(fitting ?? lowest), leastHeight };
}

function layOut(kind: LineUpLayout['kind'], count: number, space: Space): LineUpLayout {
  const { width, height, rem } = space;
  const { leastScale } = CARDS[kind];
  const gap = Math.round(CARDS[kind].gap * rem);
  const caption = CARDS[kind].caption * rem;
  const mostAcross = Math.max(1, Math.floor((width + gap) / (CARDS[kind].narrowest * rem + gap)));
  const fewestRows = Math.ceil(count / mostAcross);
  const leastHeight = fewestRows * (leastScale * PORTRAIT + caption + gap) - gap;
  const layoutIn = (rows: number): LineUpLayout => {
    const across = Math.ceil(count / rows);
    const widest = Math.min(WIDTH_REMS.most * rem, (width + gap) / across - gap);
    const side = Math.min(widest, (height + gap) / rows - gap - caption);
    const scale = Math.max(leastScale, Math.floor(side / PORTRAIT));
    const wanted = Math.max(WIDTH_REMS.roomy * rem, scale * PORTRAIT * 1.15);
    const cardWidth = Math.floor(Math.min(widest, wanted));
    return { kind, across, scale, cardWidth, gap, leastHeight };
  };
  // Rivals stand side by side.
  return (kind === 'duel' ? [0] : [0, 1, 2])
    .map((more) => layoutIn(fewestRows + more))
    .reduce((best, each) => (each.scale > best.scale ? each : best));
}
