import { css, html, type TemplateResult } from 'lit';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import { hashOf } from '../../app/handle.ts';
import { shadowsOf } from '../../ui/font.ts';

export const avatarStyles = css`
  .avatar {
    flex: none;
    width: 5px;
    height: 5px;
    zoom: calc(var(--unit) * 2);
  }
  .avatar i {
    display: block;
    width: 1px;
    height: 1px;
    margin-left: -1px;
  }
`;

/** A small mirrored figure that is always the same for one name. */
export function avatar(name: string): TemplateResult {
  const hash = hashOf(name);
  const bits = (hash >>> 8) | 0b100_000_100;
  const rows = [0, 3, 6, 9, 12].map((first) =>
    [0, 1, 2, 1, 0].map((x) => ((bits >> (first + x)) & 1 ? '#' : '.')).join(''),
  );
  const style = `color:var(--piece-${PIECE_TYPES[hash % PIECE_TYPES.length]});box-shadow:${shadowsOf(rows.join(' '))}`;
  return html`<span class="avatar"><i .style=${style}></i></span>`;
}
