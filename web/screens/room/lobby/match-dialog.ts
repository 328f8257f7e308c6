import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import {
  isPlayedInPairs,
  MATCH_LIMITS,
  type MatchChoice,
} from '../../../../rules/round/match/match.ts';
import type { MatchKind } from '../../../../rules/round/mode.ts';
import { balanceTeams, TEAM_COUNT } from '../../../../rules/round/teams.ts';
import type { Membership } from '../../../app/store/state.ts';
import { checkbox, type Option } from '../../../ui/controls.ts';
import { modal, modalStyles } from '../../../ui/modal.ts';
import { picker } from '../../../ui/picker.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { describeRefusal } from '../../../ui/refusal-words.ts';
import { kit } from '../../../ui/styles.ts';
import { numberOptions } from '../number-options.ts';
import { explainPlan } from '../plan-words.ts';
import { configurer } from './configure.ts';
import { countTeams } from './teams.ts';

/** What each format starts from when it is picked. */
const FORMATS: Readonly<Record<MatchKind, MatchChoice>> = {
  firstTo: { kind: 'firstTo', wins: 3 },
  cup: { kind: 'cup', rounds: 3, mix: true },
  bracket: { kind: 'bracket', wins: 2 },
  winnerStays: { kind: 'winnerStays', wins: 1 },
};

function nameFormat(kind: MatchKind): string {
  return {
    firstTo: msg('First to…'),
    cup: msg('Cup'),
    bracket: msg('Tournament'),
    winnerStays: msg('Winner stays'),
  }[kind];
}

/** All that a preset chooses, field by field. It fires `dismiss`. */
@customElement('rt-match-dialog')
export class MatchDialog extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    css`
      dialog {
        width: 27rem;
        /* Rows come and go, and the pickers above them must stay under the finger. */
        margin-top: max(0.5rem, 50vh - 16rem);
      }
      [role='status'] {
        min-height: 4.1em;
      }
      dialog > * {
        flex: none;
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @query('dialog') private dialog!: HTMLDialogElement;
  private readonly configure = configurer(this);

  override render(): TemplateResult {
    const { room, rules, refusal } = this.membership;
    const formats: Option<MatchKind | null>[] = [
      [null, msg('Single round')],
      ...rules.mode.matches.map((kind) => [kind, nameFormat(kind)] as const),
    ];
    return modal(
      msg('Details'),
      html`<h2>${pixels(msg('Details'))}</h2>
        ${picker(msg('Format'), formats, room.match?.kind ?? null, (kind) => this.pickFormat(kind))}
        ${room.match ? this.renderFormat(room.match) : ''} ${this.renderTeams()}
        ${checkbox(msg('Automatic edges, for even odds'), room.autoEdge, (autoEdge) => this.configure({ autoEdge }))}
        <p class=${refusal ? 'error' : 'muted'} role="status">
          ${refusal ? describeRefusal(refusal) : explainPlan(room)}
        </p>
        <button class="main" data-action="done" @click=${() => this.dialog.close()}>
          ${msg('Done')}
        </button>`,
    );
  }

  /** The room's state holds more than the choice, so each change names every field. */
  private renderFormat(chosen: MatchChoice): TemplateResult[] {
    const set = (match: MatchChoice): void => this.configure({ match });
    if (chosen.kind === 'firstTo') {
      const match = { kind: chosen.kind, wins: chosen.wins, byTwo: chosen.byTwo ?? false };
      const counts = numberOptions(MATCH_LIMITS.firstToWins);
      return [
        picker(msg('Wins'), counts, match.wins, (wins) => set({ ...match, wins })),
        checkbox(msg('Win by two'), match.byTwo, (byTwo) => set({ ...match, byTwo })),
      ];
    }
    if (chosen.kind === 'cup') {
      const match = { kind: chosen.kind, rounds: chosen.rounds, mix: chosen.mix ?? false };
      const counts = numberOptions(MATCH_LIMITS.cupRounds);
      return [
        picker(msg('Rounds'), counts, match.rounds, (rounds) => set({ ...match, rounds })),
        checkbox(msg('Mix the games'), match.mix, (mix) => set({ ...match, mix })),
      ];
    }
    const match = { kind: chosen.kind, wins: chosen.wins, pontrix: chosen.pontrix ?? false };
    const counts = numberOptions(MATCH_LIMITS.pairingWins);
    return [
      picker(msg('Wins'), counts, match.wins, (wins) => set({ ...match, wins })),
      checkbox(msg('Pairs play Pon-Trix'), match.pontrix, (pontrix) => set({ ...match, pontrix })),
    ];
  }

  private renderTeams(): TemplateResult | '' {
    const { room, rules } = this.membership;
    if (!rules.mode.teams || isPlayedInPairs(room.match)) return '';
    const people = room.players.filter(({ id }) => id !== room.bossPlayerId);
    const most = Math.max(TEAM_COUNT.min, Math.min(TEAM_COUNT.max, people.length));
    const options: Option<number | 'together'>[] = [
      [0, msg('None')],
      ...numberOptions({ min: TEAM_COUNT.min, max: most }),
      ['together', msg('All against a boss')],
    ];
    return picker(msg('Teams'), options, room.together ? 'together' : countTeams(room), (count) => {
      if (count === 'together') return this.configure({ together: true });
      this.configure({ together: false, teams: count ? balanceTeams(people, count) : null });
    });
  }

  private pickFormat(kind: MatchKind | null): void {
    const match = kind && FORMATS[kind];
    // Pairings know no teams, and so have no use for a boss.
    this.configure(isPlayedInPairs(match) ? { match, together: false } : { match });
  }
}
