import { css, html, type TemplateResult } from 'lit';
import { cellStyles } from './board/cell-styles.ts';

export const pictureStyles = css`
  ${cellStyles}
  .picture {
    display: grid;
    flex: none;
    grid: auto-flow var(--cell) / repeat(var(--across), var(--cell));
  }
  .picture .W {
    --colour: var(--text);
  }
`;

/** A small drawing in blocks. Its rows are parted by spaces, and `.` is empty. */
export function picture(drawing: string): TemplateResult {
  const rows = drawing.split(' ');
  const cells = Array.from(
    rows.join(''),
    (mark) => html`<i class=${mark === '.' ? '' : `cell ${mark}`}></i>`,
  );
  return html`<span class="picture" .style=${`--across:${rows[0]?.length}`}>${cells}</span>`;
}
