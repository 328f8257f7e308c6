import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Emote } from '../../../../signalling/protocol/people.ts';
import { sprite, spriteStyles } from '../../../ui/sprite.ts';

export const EMOTE_WORDS: Readonly<Record<Emote, () => string>> = {
  clap: () => msg('Well played'),
  laugh: () => msg('Laugh'),
  wow: () => msg('Wow'),
  sad: () => msg('Sad'),
  fire: () => msg('On fire'),
  heart: () => msg('Love'),
};

// prettier-ignore
const DRAWINGS: Readonly<Record<Emote, string>> = {
  clap: 'o...oo...o .o......o. ...y..y... ..yy..yy.. ..yyy.yyy. .yyyy.yyy. .yyyy.yyyy yyyy..yyyy bbb....bbb bbb....bbb',
  laugh: '..yyyyyy.. .yyyyyyyy. yy.yyyy.yy y.y.yy.y.y byyyyyyyyb by.oooo.yb yy......yy yyy.rr.yyy .yyyyyyyy. ..yyyyyy..',
  wow: '..yyyyyy.. .yyyyyyyy. yooyyyyooy yo.yyyy.oy yyyyyyyyyy yyyy..yyyy yyy....yyy yyy....yyy .yyy..yyy. ..yyyyyy..',
  sad: '..yyyyyy.. .yyyyyyyy. yyyyyyyyyy y...yy...y yybyyyybyy yybyyyybyy yyby..ybyy yyb.yy.byy .ybyyyyby. ..byyyyb..',
  fire: '....r..... ....rr..r. .r.rrr.... ..rrrrrr.. .rrryrrrr. rrryyyrrrr rryyyyyyrr rryyooyyrr .ryooooyr. ..ryooyr..',
  heart: '.......... .rrr..rrr. rroorrrrrr rorrrrrrrr rrrrrrrrrr rrrrrrrrrr .rrrrrrrr. ..rrrrrr.. ...rrrr... ....rr....',
};

/** The picture of a reaction, 12 times `--scale` across. */
@customElement('rt-emote')
export class EmotePicture extends LitElement {
  static override styles = spriteStyles;

  @property({ attribute: false }) emote!: Emote;

  override render(): TemplateResult {
    return sprite(DRAWINGS[this.emote]);
  }
}

export function emotePicture(emote: Emote): TemplateResult {
  return html`<rt-emote role="img" aria-label=${EMOTE_WORDS[emote]()} .emote=${emote}></rt-emote>`;
}
