import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { COLOUR_COUNT, FACE_COUNT } from '../../../signalling/protocol/people.ts';
import { raise } from '../../app/store/intent.ts';
import { Selection } from '../../app/store/store.ts';
import { face } from '../../ui/person.ts';
import { icon } from '../../ui/pixel-text.ts';
import { kit } from '../../ui/styles.ts';

/** Any index but the present one. */
function another(present: number | undefined, count: number): number {
  return ((present ?? 0) + 1 + Math.floor(Math.random() * (count - 1))) % count;
}

/** The player's face, which each press draws anew. Until the first, a room hands one out. */
@customElement('rt-look-button')
export class LookButton extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        --scale: var(--look-scale, calc(var(--unit) + 1));
        display: flex;
        flex: none;
      }
      button {
        width: calc(var(--scale) * 14px);
        height: calc(var(--scale) * 14px);
        padding: 0;
        color: var(--sprite-yellow);
        background: var(--sprite-tile);
        box-shadow: inset 0 0 0 1px var(--line);
      }
    `,
  ];

  private readonly look = new Selection(this, ({ saved }) => saved.look);

  override render(): TemplateResult {
    const look = this.look.value;
    const label = msg('Another face');
    return html`<button data-action="look" aria-label=${label} title=${label} @click=${this.draw}>
      ${look.face === undefined ? icon('?') : face({ ...look, face: look.face })}
    </button>`;
  }

  private draw(): void {
    const { face: index, colour } = this.look.value;
    const look = { face: another(index, FACE_COUNT), colour: another(colour, COLOUR_COUNT) };
    raise(this, { type: 'look', look });
  }
}
