import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { positionOf } from '../../../rules/practice/position.ts';
import { frameOfPiece, seek } from '../../../rules/replay/playback.ts';
import { raise } from '../../app/store/intent.ts';
import type { Option } from '../../ui/controls.ts';
import { picker } from '../../ui/picker.ts';
import { kit } from '../../ui/styles.ts';
import type { PlayedRound } from '../graph/round-graph.ts';
import { practicePath } from '../practice/link.ts';

/** Opens a moment of a round on the practice board. */
@customElement('rt-practise-button')
export class PractiseButton extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        gap: 0.3rem;
      }
      rt-picker {
        flex: 0 1 10rem;
        width: 10rem;
        word-break: break-word;
      }
    `,
  ];

  @property({ attribute: false }) round!: PlayedRound;
  /** It is read only on a press, so it costs no redraw as the replay runs. */
  frame = 0;
  @state() private seat = 0;

  override render(): TemplateResult {
    const { seats } = this.round.replay;
    const options = seats.map(({ displayName }, seat): Option<number> => [seat, displayName]);
    return html`<button @click=${this.practise}>${msg('Practise')}</button>
      ${seats.length > 1 ? picker(msg('Whose board'), options, this.seat, (seat) => (this.seat = seat)) : ''}`;
  }

  private practise(): void {
    const { replay, tracks } = this.round;
    const track = tracks[this.seat];
    if (!track) return;
    const { field } = seek(track, Math.floor(this.frame));
    // A board that has ended cannot be played on, so it opens where its last piece came in.
    const position = positionOf(
      field.ending ? seek(track, frameOfPiece(track, field.pieces - 1)).field : field,
    );
    raise(this, { type: 'go', path: practicePath(replay.settings.ruleset, position) });
  }
}
