/** All in pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
  /** What a card needs below its face. */
  readonly caption: number;
  readonly gap: number;
}

export interface LineUpLayout {
  readonly across: number;
  /** The size of a face's pixels. */
  readonly scale: number;
  readonly cardWidth: number;
  /** With the smallest faces. It goes by the width alone, so a box that grows to it stays put. */
  readonly leastHeight: number;
}

/** A face's pixels, with a margin around them. */
export const PORTRAIT = 14;
const LEAST_SCALE = 3;
const CARD_REMS = { least: 5.4, roomy: 8, most: 15 };

/** The rows that give `count` cards the largest faces. */
export function layOutLineUp(count: number, room: Room): LineUpLayout {
  const { width, height, rem, caption, gap } = room;
  const mostAcross = Math.max(1, Math.floor((width + gap) / (CARD_REMS.least * rem + gap)));
  const fewestRows = Math.ceil(count / mostAcross);
  const leastHeight = fewestRows * (LEAST_SCALE * PORTRAIT + caption + gap) - gap;
  const layoutIn = (rows: number): LineUpLayout => {
    const across = Math.ceil(count / rows);
    const widest = Math.min(CARD_REMS.most * rem, (width + gap) / across - gap);
    const side = Math.min(widest, (height + gap) / rows - gap - caption);
    const scale = Math.max(LEAST_SCALE, Math.floor(side / PORTRAIT));
    const wanted = Math.max(CARD_REMS.roomy * rem, scale * PORTRAIT * 1.15);
    return { across, scale, cardWidth: Math.floor(Math.min(widest, wanted)), leastHeight };
  };
  return [0, 1, 2]
    .map((more) => layoutIn(fewestRows + more))
    .reduce((best, each) => (each.scale > best.scale ? each : best));
}
