import { css, html, type TemplateResult } from 'lit';

/** What each mark of a drawing is painted with. Any other mark lets the tile show through. */
const PAINTS: Readonly<Record<string, string>> = {
  '#': 'currentColor',
  o: 'var(--sprite-white)',
  p: 'var(--sprite-pink)',
  y: 'var(--sprite-yellow)',
  r: 'var(--sprite-red)',
  b: 'var(--sprite-blue)',
};

/** For an element that shows one sprite. `--scale`, a whole number, is the size of its pixels. */
export const spriteStyles = css`
  :host {
    display: inline-flex;
    flex: none;
    vertical-align: middle;
  }
  /* The tile is dark in both themes, so that one set of colours serves for both. */
  .tile {
    width: 1em;
    height: 1em;
    font-size: calc(var(--scale, var(--unit, 2)) * 12px);
    background: var(--sprite-tile);
    forced-color-adjust: none;
  }
  i {
    display: block;
    --pixel: calc(var(--scale, var(--unit, 2)) * 1px);
    width: var(--pixel);
    height: var(--pixel);
  }
`;

const along = (index: number): string => `calc(var(--pixel) * ${index + 1})`;

/** A drawing of ten by ten pixels, whose rows are parted by spaces, in the middle of its tile. */
export function sprite(drawing: string): TemplateResult {
  const shadows = drawing
    .split(' ')
    .flatMap((row, y) =>
      row
        .split('')
        .flatMap((mark, x) => (PAINTS[mark] ? `${along(x)} ${along(y)} ${PAINTS[mark]}` : [])),
    );
  return html`<span class="tile"><i .style=${`box-shadow:${shadows.join()}`}></i></span>`;
}
