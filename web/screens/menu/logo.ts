import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { picture, pictureStyles } from '../../ui/picture.ts';
import { kit } from '../../ui/styles.ts';

const LETTERS = {
  R: 'WW. W.W WW. W.W W.W',
  E: 'WWW W.. WW. W.. WWW',
  D: 'WW. W.W W.W W.W WW.',
  T: 'WWW .W. .W. .W. .W.',
  I: 'WWW .W. .W. .W. WWW',
  S: '.WW W.. .W. ..W WW.',
};
const RED = ['R', 'E', 'D'] as const;
const TETRIS = ['T', 'E', 'T', 'R', 'I', 'S'] as const;

/** The game's name, built of blocks that drop into place. It is 34 times `--cell` across. */
@customElement('rt-logo')
export class Logo extends LitElement {
  static override styles = [
    kit,
    pictureStyles,
    css`
      :host {
        display: flex;
        gap: calc(var(--cell) / 2);
      }
      div {
        display: flex;
        animation: land var(--slow) calc(var(--order) * 60ms) steps(6) backwards;
      }
      .red {
        --text: var(--red);
      }
      .red + :not(.red) {
        margin-left: calc(var(--cell) * 2);
      }
      @keyframes land {
        from {
          opacity: 0;
          transform: translateY(-120%);
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const letters = [...RED, ...TETRIS].map(
      (letter, order) =>
        html`<div class=${order < RED.length ? 'red' : ''} .style=${`--order:${order}`}>
          ${picture(LETTERS[letter])}
        </div>`,
    );
    return html`<span class="reader-only">Red Tetris</span>${letters}`;
  }
}
