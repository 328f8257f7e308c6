// How a person is shown on every screen: a face in their colour, and their name.

import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { FACES } from './faces.ts';
import { sprite, spriteStyles } from './sprite.ts';

interface Named {
  readonly displayName: string;
}

export interface Look {
  readonly face: number;
  /** A watcher has none. */
  readonly colour?: number;
}

/** A pixel face, 12 times `--scale` across. It only decorates: a name always goes with it. */
@customElement('rt-face')
export class Face extends LitElement {
  static override styles = spriteStyles;

  @property({ attribute: false }) index = 0;

  override render(): TemplateResult {
    return sprite(FACES[this.index] ?? '');
  }
}

/** As a CSS value. */
export function colourOf({ colour }: Pick<Look, 'colour'>): string {
  return colour === undefined ? 'var(--player-none)' : `var(--player-${colour})`;
}

export function face(look: Look): TemplateResult {
  return html`<rt-face .index=${look.face} .style=${`color:${colourOf(look)}`}></rt-face>`;
}

/** Isolated, so that a right-to-left name reorders nothing around it. */
export function nameOf({ displayName }: Named): TemplateResult {
  return html`<bdi>${displayName}</bdi>`;
}

/** Sets `--letters` and `--longest-word`, by which CSS can shrink a long name until it fits. */
export function nameLengths({ displayName }: Named): string {
  const words = displayName.split(' ').map(({ length }) => length);
  return `--letters:${displayName.length};--longest-word:${Math.max(...words)};`;
}
