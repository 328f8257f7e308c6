import { expect } from 'chai';
import { spell } from '../../web/ui/font.ts';
import '../../web/ui/pixel-text.ts';
import type { PixelText } from '../../web/ui/pixel-text.ts';

async function drawn(text: string, className = '', style = ''): Promise<PixelText> {
  const element = document.body.appendChild(document.createElement('rt-text') as PixelText);
  Object.assign(element, { text, className }).style.cssText = `--scale:3;${style}`;
  await element.updateComplete;
  return element;
}
const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement) => [offsetWidth, offsetHeight];
afterEach(() => document.querySelectorAll('rt-text').forEach((each) => each.remove()));

describe('pixel type', () => {
  it('draws the letters of Spanish, French and German, and of common names', async () => {
    const text =
      '¿¡áéíóúüñ àâæçèêëîïôœùûÿ äöß l’été Søren Łukasz Çağla Åsa Dvořák Đorđe Erdős Ștefan';
    const { shadowRoot } = await drawn(text);
    const glyphs = [...shadowRoot!.querySelectorAll('i')];
    expect(glyphs.length).to.be.above(text.length);
    expect(glyphs.filter((each) => getComputedStyle(each).boxShadow === 'none')).to.eql([]);
  });

  it('puts an accent on its letter however it was typed, and gives it no room', async () => {
    expect([spell('Zoë'), spell('Zoe\u0308')]).to.eql(Array(2).fill([['Z', 'O', 'E', '\u0308']]));
    expect(sizeOf(await drawn('Zoë Ç'))).to.eql([29 * 3, 7 * 3]);
  });

  for (const text of ['ゲーム 1', 'Ann 王', 'ليلى', 'Nguyễn', '\u0301a', 'Bo 🙂']) {
    it(`sets "${text}" whole in the system's bold face, on a line of the same height`, async () => {
      const element = await drawn(text);
      const parts = [...element.shadowRoot!.querySelectorAll('bdi, span, i')];
      expect(parts.map((part) => [part.textContent, getComputedStyle(part).fontWeight])).to.eql([
        [text, '800'],
      ]);
      expect(element.offsetHeight).to.equal(7 * 3);
    });
  }

  it('breaks between words only if it is asked to', async () => {
    expect(sizeOf(await drawn('Ten by Ten', 'wraps', 'width:120px'))).to.eql([120, 18 * 3]);
    expect(sizeOf(await drawn('Ten by Ten', '', 'width:120px'))).to.eql([120, 7 * 3]);
  });
});
