import { html, type TemplateResult } from 'lit';
import { SKILL_NAMES, type SkillName } from '../../../rules/round/rating.ts';
import { commanding } from '../../app/store/intent.ts';
import { screenPlayers, soleViewerOf } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { nameOf } from '../../ui/person.ts';

const SKILL_WORDS: Readonly<Record<SkillName, string>> = {
  beginner: 'Beginner',
  regular: 'Regular',
  ace: 'Ace',
};

/** Automatic edges go by what a player says only until they have played a round. */
export function renderSkillQuestion(membership: Membership): TemplateResult | '' {
  const { autoEdge, result, wasVoided } = membership.room;
  const newcomers = screenPlayers(membership).filter(
    ({ id }) => !result?.standings.some(({ playerId }) => playerId === id),
  );
  // Those who share a screen are asked in turn.
  const own = newcomers.find(({ skill }) => skill === null) ?? newcomers.at(-1);
  if (!own || !autoEdge || wasVoided) return '';
  const buttons = SKILL_NAMES.map(
    (skill) =>
      html`<button
        data-action=${skill}
        aria-pressed=${skill === own.skill}
        @click=${commanding({ event: 'room:profile', as: own.id, skill })}
      >
        ${SKILL_WORDS[skill]}
      </button>`,
  );
  return html`<div class="row wrap" role="group" aria-label="How well do you play?">
    <b
      >How well ${own.id === soleViewerOf(membership) ? 'do you' : html`does ${nameOf(own)}`}
      play?</b
    >
    <div class="row">${buttons}</div>
  </div>`;
}
