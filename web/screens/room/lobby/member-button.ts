import { html, type TemplateResult } from 'lit';
import type { PlayerInfo, WatcherInfo } from '../../../../signalling/protocol/events.ts';
import { isHost } from '../../../app/store/roles.ts';
import type { Membership } from '../../../app/store/state.ts';

/** Pressing oneself, or as host anyone, fires `pick` with their id. Anyone else is no button. */
export function memberButton(
  membership: Membership,
  { id, name }: PlayerInfo | WatcherInfo,
  className: string,
  content: TemplateResult,
): TemplateResult {
  const pick = ({ currentTarget }: Event): void => {
    currentTarget?.dispatchEvent(
      new CustomEvent('pick', { detail: id, bubbles: true, composed: true }),
    );
  };
  return isHost(membership) || id === membership.playerId
    ? html`<button class=${className} data-member=${name} aria-haspopup="dialog" @click=${pick}>
        ${content}
      </button>`
    : html`<span class=${className} data-member=${name}>${content}</span>`;
}
