import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const COLUMNS = 10;

export const letterGridStyles = css`
  .letters {
    display: grid;
    grid-template-columns: repeat(${COLUMNS}, 1fr);
    gap: 0.25rem;
  }
  .letters button {
    min-width: 0;
    min-height: 2rem;
    padding: 0;
  }
`;

/** Spells a name with a pad or a remote. Each word gets a capital. */
export function letterGrid(text: string, change: (text: string) => void): TemplateResult {
  const isNewWord = text === '' || text.endsWith(' ');
  const withoutLast = [...new Intl.Segmenter().segment(text)]
    .slice(0, -1)
    .map(({ segment }) => segment);
  const keys: (readonly [label: string, cap: string, next: string])[] = [
    ...LETTERS.map((cap) => [cap, cap, text + (isNewWord ? cap : cap.toLowerCase())] as const),
    [msg('Hyphen'), '-', `${text}-`],
    [msg('Space'), '_', `${text} `],
    [msg('Delete'), '←', withoutLast.join('')],
    [msg('Clear', { id: 'clear-name', desc: 'Empties the name' }), '×', ''],
  ];
  return html`<div
    class="letters"
    role="group"
    aria-label=${msg('Letters')}
    data-columns=${COLUMNS}
  >
    ${keys.map(
      ([label, cap, next]) =>
        html`<button type="button" aria-label=${label} @click=${() => change(next)}>
          ${cap}
        </button>`,
    )}
  </div>`;
}
