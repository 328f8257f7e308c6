import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { GOAL_NAMES, GOALS } from '../../../rules/round/goal.ts';
import { MODES } from '../../../rules/round/mode.ts';
import {
  MAX_START_LEVEL,
  offersStartLevel,
  settingsFrom,
  type RoundSettings,
} from '../../../rules/round/settings.ts';
import { raise } from '../../app/store/intent.ts';
import { choicesFor, type Choices } from '../../app/store/saved.ts';
import { Selection } from '../../app/store/store.ts';
import { choice, dropDown, link, type Option } from '../../ui/controls.ts';
import { picture, pictureStyles } from '../../ui/picture.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit, SHORT, SMALL } from '../../ui/styles.ts';
import { botLevels, GOAL_WORDS, MODE_WORDS, optionsOf, RULESET_WORDS } from '../../ui/wording.ts';
import { rulesChoices } from '../room/rules-choices.ts';
import { MODE_PICTURES, type CardName } from './mode-pictures.ts';

export type PlayEvent = CustomEvent<Partial<RoundSettings> & { readonly bot?: number }>;

const LEVELS = Array.from({ length: MAX_START_LEVEL }, (_, index): Option<number> => [
  index + 1,
  `${index + 1}`,
]);

/** One mode in the menu, with its few choices. It fires `play`. */
@customElement('rt-mode-card')
export class ModeCard extends LitElement {
  static override styles = [
    kit,
    pictureStyles,
    css`
      section {
        height: 100%;
        gap: 0.45rem;
        transition: translate var(--quick);
      }
      section:hover {
        translate: 0 calc(-2 * var(--edge));
      }
      .art {
        --cell: calc(var(--edge) * 7);
        display: grid;
        place-content: center;
        margin-bottom: 0.4rem;
        padding: 0.6rem 0;
        overflow: hidden;
        background: var(--well);
      }
      h2 {
        --scale: round(down, var(--unit) * 1.5, 1);
      }
      .buttons {
        margin-top: auto;
        gap: 0.45rem;
      }
      .bot {
        gap: 0.3rem;
        font-size: 0.87rem;
      }
      .bot * {
        min-height: 2rem;
        padding-inline: 0.4rem;
      }
      .bot select {
        flex: 1;
      }
      .main {
        min-height: 2.8rem;
      }
      @media ${SMALL} {
        section:hover {
          translate: none;
        }
      }
      @media (max-height: 760px) {
        section {
          gap: 0.25rem;
        }
        .art {
          --cell: calc(var(--edge) * 4);
          margin-bottom: 0;
          padding: 0.2rem 0;
        }
      }
      @media (max-height: 760px) and (max-width: 940px), ${SHORT} {
        .art {
          display: none;
        }
      }
      @media ${SHORT} {
        h2 {
          --scale: 2;
        }
      }
    `,
  ];

  @property() mode: CardName = 'solo';
  @query('.main') private mainButton!: HTMLElement;
  private readonly saved = new Selection(this, ({ saved }) => saved.choices);

  pressMainButton(): void {
    this.mainButton.click();
  }

  override render(): TemplateResult {
    const { mode } = this;
    const choices = mode === 'ten' ? null : choicesFor(mode, this.saved.value);
    const line = choices?.mode === 'solo' ? GOAL_WORDS[choices.goal].line : MODE_WORDS[mode].line;
    return html`<section class="panel column" .style=${`--accent:var(--${mode})`}>
      <div class="art">${picture(MODE_PICTURES[mode])}</div>
      <h2>${pixels(MODE_WORDS[mode].name)}</h2>
      <small>${line}</small>
      ${choices ? this.renderChoices(choices) : ''}
      ${choices ? html`<small>${RULESET_WORDS[choices.ruleset].line}</small>` : ''}
      <div class="buttons column">
        ${choices ? this.renderButtons(choices) : link('/-/ten', pixels('Puzzle'), 'button main')}
      </div>
    </section>`;
  }

  private renderChoices(choices: Choices): unknown {
    const rules = rulesChoices(choices, (change) => this.choose(choices, change));
    if (!MODES[choices.mode].solitary) return rules;
    return [
      choice('Goal', optionsOf(GOAL_NAMES, GOAL_WORDS), choices.goal, (goal) => {
        const { rulesets } = GOALS[goal];
        this.choose(choices, {
          goal,
          ruleset: rulesets.includes(choices.ruleset) ? choices.ruleset : rulesets[0],
        });
      }),
      rules,
      offersStartLevel(choices)
        ? choice('Level', LEVELS, choices.level, (level) => this.choose(choices, { level }))
        : '',
    ];
  }

  private renderButtons(choices: Choices): TemplateResult {
    const { bot, ...settings } = choices;
    const { solitary, maxSeats } = MODES[settings.mode];
    const play =
      (extra = {}) =>
      (): void => {
        this.dispatchEvent(new CustomEvent('play', { detail: { ...settings, ...extra } }));
      };
    const against = html`<div class="bot row">
      <button @click=${play({ bot })}>Play a bot</button>
      ${dropDown('Bot level', botLevels(), bot, (level) => this.choose(choices, { bot: level }))}
    </div>`;
    return html`${maxSeats === 2 ? against : ''}
      <button class="main" @click=${play()}>${pixels(solitary ? 'Play' : 'New room')}</button>`;
  }

  private choose(before: Choices, change: Partial<Choices>): void {
    const wanted = { ...before, ...change };
    const settings = settingsFrom(before.mode, wanted);
    const level = offersStartLevel(settings) ? settings.level : 1;
    raise(this, { type: 'choose', choices: { ...wanted, ...settings, level } });
  }
}
