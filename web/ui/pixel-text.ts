import { css, html, LitElement, unsafeCSS, type CSSResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ABOVE, BELOW, GLYPHS, shadowsOf, spell } from './font.ts';
import { readerOnly } from './styles.ts';

const classOf = (character: string): string => `g${character.codePointAt(0)}`;

/** An em is 16 of the font's pixels, so that no browser's least font size can stretch them. */
const em = (count: number): string => `${count / 16}em`;
const dots = (count: number): CSSResult => unsafeCSS(em(count));

function rulesFor(pictures: Readonly<Record<string, string>>, placement = ''): CSSResult {
  const rules = Object.entries(pictures).map(
    ([character, picture]) =>
      `.${classOf(character)}{box-shadow:${shadowsOf(picture, em)};${placement}}`,
  );
  return unsafeCSS(rules.join(''));
}

const overLetter = (row: number): string =>
  `position:relative;top:${em(row)};margin-left:${em(-6)}`;

/**
 * Text in the pixel font, or whole in the system's bold face if the font lacks any of it.
 * `--scale`, a whole number, is the size of its pixels. A line is 7 of them high, and accents reach
 * 3 beyond it. With the class `wraps` it breaks between words.
 */
@customElement('rt-text')
export class PixelText extends LitElement {
  static override styles = [
    readerOnly,
    css`
      :host {
        --pixel: calc(var(--scale, var(--unit, 2)) * 1px);
        display: inline-flex;
        position: relative;
        vertical-align: middle;
      }
      /* With a place of its own, a new text is laid out apart from the page. */
      .reader-only {
        inset: 0;
      }
      .glyphs {
        display: flex;
        gap: ${dots(4)} ${dots(6)};
        justify-content: inherit;
        /* A shadow is not drawn under its own box, so each glyph's box sits one pixel to the left. */
        margin-left: ${dots(-1)};
        font-size: calc(var(--pixel) * 16);
        direction: ltr;
        forced-color-adjust: none;
      }
      .glyphs span {
        display: flex;
      }
      i {
        flex: none;
        width: ${dots(1)};
        height: ${dots(1)};
        margin: 0 ${dots(5)} ${dots(6)} 0;
      }
      .plain {
        font:
          800 max(11px, var(--pixel) * 8) / 1.2 system-ui,
          sans-serif;
        white-space: nowrap;
      }
      /* It takes the height of a line of pixel type, so that no layout depends on the language. */
      :host(:not(.wraps)) .plain {
        display: flex;
        align-items: center;
        height: calc(var(--pixel) * 7);
        contain: layout;
      }
      :host(.wraps) .plain {
        white-space: normal;
      }
      :host(.wraps) .glyphs {
        flex-wrap: wrap;
      }
    `,
    rulesFor(GLYPHS),
    rulesFor(ABOVE, overLetter(-3)),
    rulesFor(BELOW, overLetter(7)),
  ];

  @property() text = '';

  override render(): TemplateResult {
    const words = spell(this.text)?.map(
      (word) => html`<span>${word.map((each) => html`<i class=${classOf(each)}></i>`)}</span>`,
    );
    if (!words) return html`<bdi class="plain">${this.text}</bdi>`;
    return html`<span class="glyphs" aria-hidden="true">${words}</span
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
