import { html, type TemplateResult } from 'lit';
import { hrefOf } from './base-path.ts';
import { link } from './link.ts';
import { nameOf } from './person.ts';

/** The name is in the query, as a path cannot hold `..`. Nothing in it looks like a sentence's end. */
export function playerPath(displayName: string, board?: string): string {
  const name = encodeURIComponent(displayName).replaceAll(
    /[.!')]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `/-/player?name=${name}${board ? `&board=${board}` : ''}`;
}

/** A name that leads to its page. */
export function playerLink(
  named: { readonly displayName: string },
  board?: string,
): TemplateResult {
  return link(playerPath(named.displayName, board), nameOf(named), '');
}

/** The same in a new tab, for someone who must not leave their room. */
export function playerTab(named: { readonly displayName: string }): TemplateResult {
  return html`<a href=${hrefOf(playerPath(named.displayName))} target="_blank"
    >${nameOf(named)}</a
  >`;
}
