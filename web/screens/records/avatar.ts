import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { COLOUR_COUNT } from '../../../signalling/protocol/people.ts';
import { hashOf } from '../../app/handle.ts';
import { colourOf } from '../../ui/person.ts';
import { sprite, spriteStyles } from '../../ui/sprite.ts';

/** Records go by name and keep no face, so each name has a mirrored figure that is always the same. */
@customElement('rt-avatar')
export class Avatar extends LitElement {
  static override styles = spriteStyles;

  @property({ attribute: false }) name = '';

  override render(): TemplateResult {
    const bits = (hashOf(this.name) >>> 8) | 0b100_000_100;
    const rows = [0, 0, 3, 3, 6, 6, 9, 9, 12, 12].map((first) =>
      [0, 1, 2, 1, 0].map((x) => ((bits >> (first + x)) & 1 ? '##' : '..')).join(''),
    );
    return sprite(rows.join(' '));
  }
}

export function avatar(name: string): TemplateResult {
  const colour = colourOf({ colour: hashOf(name) % COLOUR_COUNT });
  return html`<rt-avatar .name=${name} .style=${`color:${colour}`}></rt-avatar>`;
}
