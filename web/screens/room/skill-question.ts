import { html, type TemplateResult } from 'lit';
import { SKILL_NAMES, type SkillName } from '../../../rules/round/rating.ts';
import { commanding } from '../../app/store/intent.ts';
import { ownPlayer } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';

const SKILL_WORDS: Readonly<Record<SkillName, string>> = {
  beginner: 'Beginner',
  regular: 'Regular',
  ace: 'Ace',
};

/** Automatic edges go by what a player says only until they have played a round. */
export function renderSkillQuestion(membership: Membership): TemplateResult | '' {
  const { autoEdge, result, wasVoided } = membership.room;
  const own = ownPlayer(membership);
  const hasPlayed = result?.standings.some(({ playerId }) => playerId === own?.id);
  if (!own || !autoEdge || hasPlayed || wasVoided) return '';
  const buttons = SKILL_NAMES.map(
    (skill) =>
      html`<button
        data-action=${skill}
        aria-pressed=${skill === own.skill}
        @click=${commanding({ event: 'room:profile', skill })}
      >
        ${SKILL_WORDS[skill]}
      </button>`,
  );
  return html`<div class="row wrap" role="group" aria-label="How well do you play?">
    <b>How well do you play?</b>
    <div class="row">${buttons}</div>
  </div>`;
}
