import { msg } from '@lit/localize';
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
import type { Choices } from '../../app/store/saved.ts';
import { Selection } from '../../app/store/store.ts';
import { link } from '../../ui/link.ts';
import { explainedOptions, picker } from '../../ui/picker.ts';
import { picture, pictureStyles } from '../../ui/picture.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { kit, NARROW, SHORT, SMALL } from '../../ui/styles.ts';
import { botLevels, GOAL_WORDS, MODE_WORDS } from '../../ui/wording.ts';
import { numberOptions } from '../room/number-options.ts';
import { customButton, rulesetPicker, winnerPicker } from '../room/rules-choices.ts';
import { choicesFor } from './choices.ts';
import { coloursOf, MODE_PICTURES, type CardName } from './mode-pictures.ts';

export type PlayEvent = CustomEvent<Partial<RoundSettings> & { readonly bot?: number }>;

const LEVELS = numberOptions({ min: 1, max: MAX_START_LEVEL });

/** The chosen mode's control panel: its few choices, and the button that fires `play`. */
@customElement('rt-mode-card')
export class ModeCard extends LitElement {
  static override styles = [
    kit,
    pictureStyles,
    css`
      section.panel {
        --picker-height: 3.3rem;
        display: grid;
        grid: minmax(6.6rem, auto) / minmax(0, 1fr) minmax(0, 1fr) minmax(0, 0.8fr) minmax(
            0,
            1.1fr
          );
        gap: 0.5rem 1rem;
        padding-top: 1rem;
        border-top: calc(var(--edge) * 2) solid var(--lamp);
        box-shadow:
          0 0 0 1px var(--line),
          0 calc(var(--edge) * 3) var(--shadow);
      }
      .column {
        gap: 0.5rem;
      }
      .extras {
        grid-column: 3;
      }
      .buttons {
        grid-column: 4;
      }
      .story {
        grid-column: span 2;
        align-self: center;
        font-size: 1.15rem;
      }
      .tagline,
      section .picture {
        display: none;
      }
      .main {
        --scale: calc(var(--unit) * 2);
        flex: 1;
        min-height: 3.4rem;
        padding: 0.4rem;
        color: var(--sprite-tile);
        background: var(--lamp);
        box-shadow:
          inset 0 calc(var(--edge) * 2) #fff5,
          inset 0 calc(var(--edge) * -4) #0004;
      }
      .main[data-action='play'] {
        --scale: calc(var(--unit) * 3);
      }
      .main rt-text {
        justify-content: center;
      }
      .buttons button {
        white-space: normal;
      }
      @media ${SMALL} {
        section.panel {
          --picker-height: 2.9rem;
          --picker-arrow: 2.2rem;
          column-gap: 0.6rem;
          padding: 0.6rem 0.7rem 0.7rem;
        }
        .main {
          --scale: 3;
        }
        .main[data-action='play'] {
          --scale: 4;
        }
        .story {
          font-size: 1rem;
        }
      }
      @media (max-width: 940px) and (orientation: portrait), ${NARROW} {
        section.panel {
          --picker-arrow: 3rem;
          display: flex;
          flex-direction: column;
          gap: 0.4rem;
          height: 100%;
        }
        .tagline {
          display: block;
          font-weight: 600;
          text-align: center;
        }
        section .picture {
          --cell: 16px;
          display: grid;
          margin: auto auto 0;
        }
        .story {
          margin: auto;
          text-align: center;
        }
        .extras,
        .buttons {
          --picker-arrow: 2.2rem;
          flex-direction: row;
        }
        .extras > *,
        .buttons > * {
          flex: 1;
        }
        .buttons {
          flex: 1;
          max-height: 5.5rem;
          margin-top: auto;
        }
        .buttons .main {
          flex: 1.6;
        }
      }
      @media ${NARROW} and (max-height: 700px), ${SHORT} {
        .tagline {
          display: none;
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
    const { name, line } = MODE_WORDS[mode];
    return html`<section class="panel" aria-label=${name} .style=${coloursOf(mode)}>
      ${
        mode === 'ten'
          ? html`${picture(MODE_PICTURES.ten.still)}
              <p class="story">${line}</p>
              <div class="buttons column">
                ${link('/-/ten', pixels(msg('Puzzle'), 'wraps'), 'button main')}
              </div>`
          : html`<p class="tagline">${line}</p>
              ${this.renderChoices(choicesFor(mode, this.saved.value))}`
      }
    </section>`;
  }

  private renderChoices(choices: Choices): TemplateResult {
    const choose = (change: Partial<Choices>): void => this.choose(choices, change);
    const { bot, ...settings } = choices;
    const { solitary, maxSeats } = MODES[choices.mode];
    const isDuel = maxSeats === 2;
    const play = (detail: PlayEvent['detail']) => (): void => {
      this.dispatchEvent(new CustomEvent('play', { detail }));
    };
    return html`${solitary ? this.renderGoal(choices) : ''} ${rulesetPicker(choices, choose)}
      ${winnerPicker(choices, choose)}
      <div class="extras column">
        ${offersStartLevel(choices) ? picker(msg('Level'), LEVELS, choices.level, (level) => choose({ level })) : ''}
        ${isDuel ? picker(msg('Bot level'), botLevels(), bot, (level) => choose({ bot: level })) : ''}
        ${customButton(choices, choose)}
      </div>
      <div class="buttons column">
        <button class="main" data-action=${solitary ? 'play' : 'new-room'} @click=${play(settings)}>
          ${pixels(solitary ? msg('Play') : msg('New room'), 'wraps')}
        </button>
        ${isDuel ? html`<button data-action="play-bot" @click=${play(choices)}>${msg('Play a bot')}</button>` : ''}
      </div>`;
  }

  private renderGoal(choices: Choices): TemplateResult {
    return picker(msg('Goal'), explainedOptions(GOAL_NAMES, GOAL_WORDS), choices.goal, (goal) => {
      const { rulesets } = GOALS[goal];
      const ruleset = rulesets.includes(choices.ruleset) ? choices.ruleset : rulesets[0];
      this.choose(choices, { goal, ruleset });
    });
  }

  private choose(before: Choices, change: Partial<Choices>): void {
    const wanted = { ...before, ...change };
    const settings = settingsFrom(before.mode, wanted);
    const level = offersStartLevel(settings) ? settings.level : 1;
    raise(this, { type: 'choose', choices: { ...wanted, ...settings, level } });
  }
}
