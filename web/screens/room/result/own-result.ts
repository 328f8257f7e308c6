import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { framesToMs } from '../../../../rules/frame.ts';
import { Selection } from '../../../app/store/store.ts';
import { gapText, gapWord, type Split, type Technique } from '../../../ui/stage/own-figures.ts';
import { kit } from '../../../ui/styles.ts';
import { clockText } from '../../../ui/wording.ts';

/** What only the player's own page knows of a round: a sprint's splits, and how it was steered. */
@customElement('rt-own-result')
export class OwnResult extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: contents;
      }
      ol {
        display: flex;
        gap: 0.25rem;
        align-self: stretch;
        font-variant-numeric: tabular-nums;
      }
      li {
        display: flex;
        flex: 1;
        flex-wrap: wrap;
        gap: 0 0.5rem;
        align-items: baseline;
        justify-content: center;
        padding: 0.15rem 0.3rem;
        background: var(--well);
      }
      .ahead {
        color: var(--good);
      }
      .behind {
        color: var(--red);
      }
    `,
  ];

  @property({ attribute: false }) technique: Technique | null = null;
  private readonly splits = new Selection(this, ({ splits }) => splits);

  override render(): TemplateResult {
    const { technique, splits } = this;
    const list = html`<ol aria-label="Splits against your best">
      ${splits.value.map(renderSplit)}
    </ol>`;
    return html`${splits.value.length > 0 ? list : ''}
    ${technique ? html`<small>${describeTechnique(technique)}</small>` : ''}`;
  }
}

function renderSplit({ lines, frames, gap }: Split): TemplateResult {
  return html`<li>
    <small>${lines} lines</small> ${clockText(framesToMs(frames), true)}
    ${gap === null ? '' : html`<b class=${gapWord(gap)}>${gapText(gap)}</b>`}
  </li>`;
}

function describeTechnique({ keysPerPiece, faults }: Technique): string {
  const finesse = `${faults || 'no'} finesse ${faults === 1 ? 'fault' : 'faults'}`;
  return `${keysPerPiece.toFixed(1)} keys a piece · ${finesse}`;
}
