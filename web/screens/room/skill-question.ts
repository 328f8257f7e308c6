import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { SKILL_NAMES, type SkillName } from '../../../rules/round/rating.ts';
import { commanding } from '../../app/store/intent.ts';
import { screenPlayers, soleViewerOf } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { withParts } from '../../ui/intl.ts';
import { nameOf } from '../../ui/person.ts';

function nameSkill(skill: SkillName): string {
  return { beginner: msg('Beginner'), regular: msg('Regular'), ace: msg('Ace') }[skill];
}

/** Automatic edges go by what a player says only until they have played a round. */
export function renderSkillQuestion(membership: Membership): TemplateResult | '' {
  const newcomers = screenPlayers(membership).filter(({ isRated }) => !isRated);
  // Those who share a screen are asked in turn.
  const own = newcomers.find(({ skill }) => skill === null) ?? newcomers.at(-1);
  if (!own || !membership.room.autoEdge) return '';
  const buttons = SKILL_NAMES.map(
    (skill) =>
      html`<button
        class="slim"
        data-action=${skill}
        aria-pressed=${skill === own.skill}
        @click=${commanding({ event: 'room:profile', as: own.id, skill })}
      >
        ${nameSkill(skill)}
      </button>`,
  );
  const question = msg('How well do you play?');
  return html`<div class="row wrap" role="group" aria-label=${question}>
    <b
      >${own.id === soleViewerOf(membership) ? question : withParts((name) => msg(str`How well does ${name} play?`), nameOf(own))}</b
    >
    <div class="row">${buttons}</div>
  </div>`;
}
