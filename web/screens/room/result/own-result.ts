import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { framesToMs } from '../../../../rules/frame.ts';
import type { RoundResult } from '../../../../signalling/protocol/result.ts';
import { Selection } from '../../../app/store/store.ts';
import { formatNumber, plural } from '../../../ui/intl.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { gapText, gapWord, type Split, type Technique } from '../../../ui/stage/own-figures.ts';
import { kit } from '../../../ui/styles.ts';
import { clockText } from '../../../ui/wording.ts';
import type { Techniques } from '../../round/round-screen.ts';

/** What only the players' own page knows of a round: a sprint's splits, and how it was steered. */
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
      rt-face {
        --scale: max(1, var(--unit) - 1);
      }
      .ahead {
        color: var(--good);
      }
      .behind {
        color: var(--red);
      }
    `,
  ];

  @property({ attribute: false }) result!: RoundResult;
  @property({ attribute: false }) techniques: Techniques = new Map();
  private readonly splits = new Selection(this, ({ splits }) => splits);

  override render(): TemplateResult {
    const { techniques, splits } = this;
    const lines = this.result.standings.map((standing) => {
      const technique = techniques.get(standing.playerId);
      const who = techniques.size > 1 ? html`${face(standing)} <b>${nameOf(standing)}</b>` : '';
      return technique ? html`<small>${who} ${describeTechnique(technique)}</small>` : '';
    });
    const list = html`<ol aria-label=${msg('Splits against your best')}>
      ${splits.value.map(renderSplit)}
    </ol>`;
    return html`${splits.value.length > 0 ? list : ''} ${lines}`;
  }
}

function renderSplit({ lines, frames, gap }: Split): TemplateResult {
  return html`<li>
    <small>${msg(str`${lines} lines`)}</small> ${clockText(framesToMs(frames), true)}
    ${gap === null ? '' : html`<b class=${gapWord(gap)}>${gapText(gap)}</b>`}
  </li>`;
}

function describeTechnique({ keysPerPiece, faults }: Technique): string {
  const keys = formatNumber(keysPerPiece, 1);
  if (faults === 0) return msg(str`${keys} keys a piece · no finesse faults`);
  return plural(faults, {
    one: msg(str`${keys} keys a piece · ${faults} finesse fault`),
    other: msg(str`${keys} keys a piece · ${faults} finesse faults`),
  });
}
