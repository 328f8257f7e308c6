import { css, html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { GLYPHS, shadowsOf } from './font.ts';
import { readerOnly } from './styles.ts';

const classOf = (character: string): string => `g${character.codePointAt(0)}`;

/** Text in the pixel font. `--scale`, a whole number, is the size of its pixels. */
@customElement('rt-text')
export class PixelText extends LitElement {
  static override styles = [
    readerOnly,
    css`
      :host {
        display: inline-flex;
        position: relative;
        vertical-align: middle;
      }
      /* A shadow is not drawn under its own box, so each glyph's box sits one pixel to the left. */
      .glyphs {
        display: flex;
        zoom: var(--scale, var(--unit, 2));
        margin: 0 0 0 -1px;
        forced-color-adjust: none;
      }
      i {
        flex: none;
        width: 1px;
        height: 1px;
        margin: 0 5px 6px 0;
      }
    `,
    unsafeCSS(
      Object.entries(GLYPHS)
        .map(([character, picture]) => `.${classOf(character)}{box-shadow:${shadowsOf(picture)}}`)
        .join(''),
    ),
  ];

  @property() text = '';

  override render(): TemplateResult {
    const glyphs = Array.from(
      this.text.toUpperCase(),
      (each) => html`<i class=${classOf(each)}></i>`,
    );
    return html`<span class="glyphs" aria-hidden="true">${glyphs}</span
      ><span class="reader-only">${this.text}</span>`;
  }
}

export function pixels(text: string | number, className = ''): TemplateResult {
  return html`<rt-text class=${className} .text=${String(text)}></rt-text>`;
}

/** A glyph that only decorates, or whose button has a label of its own. */
export function icon(glyph: string): TemplateResult {
  return html`<rt-text aria-hidden="true" .text=${glyph}></rt-text>`;
}
