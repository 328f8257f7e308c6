import { consume } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES } from '../../../rules/round/mode.ts';
import type { RoundView, SeatView } from '../../../signalling/netcode/round-view.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { raise } from '../../app/store/intent.ts';
import { ViewSelection, type RoundSource } from '../../app/store/round-source.ts';
import { bestKey } from '../../app/store/saved.ts';
import { Selection } from '../../app/store/store.ts';
import { devicesContext, type Devices } from '../../input/devices.ts';
import { InputController } from '../../input/input-controller.ts';
import { NO_KEYS } from '../../input/sofa-devices.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { LazyParts } from '../../ui/lazy-parts.ts';
import { pixels } from '../../ui/pixel-text.ts';
import type { Sights } from '../../ui/stage/board-grid.ts';
import type { Technique } from '../../ui/stage/own-figures.ts';
import '../../ui/stage/stage.ts';
import './key-help.ts';
import { keepAwake } from './wake-lock.ts';

/**
 * What a source's owner lays over a round, such as its result: of class `over` to cover the stage,
 * or `below` to stand under it. The view is null while the source has no round to show.
 */
export type Overlay = (view: RoundView | null, techniques: Techniques) => TemplateResult | '';

/** By the ids of the seats that are played here. */
export type Techniques = ReadonlyMap<string, Technique | null>;

const LOADERS = { touch: () => import('../../input/touch-controls.ts') };
const UNLOADED = html`<p class="below" role="alert">
  The touch controls did not load. Please reload.
</p>`;

interface Seated {
  readonly seat: SeatView;
  readonly input: InputController;
}

/** The rounds of any source: the stage, its players' controls, and whatever lies over it. */
@customElement('rt-round')
export class RoundScreen extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: grid;
      grid: 'paddle stage' minmax(0, 1fr) 'buttons buttons' auto 'below below' auto / auto minmax(
          0,
          1fr
        );
      touch-action: none;
    }
    @media (orientation: landscape) {
      :host {
        grid:
          'paddle steer stage turn' minmax(0, 1fr)
          'below below below below' auto / auto auto minmax(0, 1fr) auto;
      }
    }
    rt-stage,
    .stage {
      grid-area: stage;
    }
    /* A pause is no time to study the board. */
    .concealed {
      visibility: hidden;
    }
    .over {
      position: absolute;
      inset: 0;
      z-index: 2;
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-items: center;
      padding: 0.5rem;
      background: var(--shade);
    }
    .result {
      padding: 0;
      background: none;
    }
    .countdown {
      --scale: calc(var(--unit) * 8);
      grid-template-rows: 1fr auto;
      color: var(--accent);
      background: none;
      pointer-events: none;
    }
    .countdown > rt-text {
      padding: 1.2rem 1rem 1.2rem 2rem;
      background: var(--panel);
      box-shadow: 0 0 0 var(--edge) var(--accent);
    }
    rt-key-help {
      display: block;
      padding: 0.5rem 1rem;
      background: var(--panel);
      box-shadow: 0 0 0 1px var(--line);
    }
    .below {
      grid-area: below;
      position: relative;
    }
  `;

  /** Set once. Another source takes another element. */
  @property({ attribute: false }) source!: RoundSource;
  @property({ attribute: false }) overlay: Overlay = () => '';
  /** Draws the boards in place of the usual stage. Its element is to have the class `stage`. */
  @property({ attribute: false }) stage: ((view: RoundView) => unknown) | null = null;
  /** The rival that each seat has picked to attack, by their ids. */
  @property({ attribute: false }) targets: ReadonlyMap<string, string | null> = new Map();
  /** The seats that the player can pick to attack. */
  @property({ attribute: false }) rivalIds: readonly string[] = [];
  private readonly view = new ViewSelection(
    this,
    () => this.source,
    (view) => view,
  );
  private readonly split = new Selection(this, ({ splits }) => splits.at(-1) ?? null);
  private readonly bests = new Selection(this, ({ saved }) => saved.bests);
  @consume({ context: devicesContext }) private devices!: Devices;
  private readonly chosen = new SettingsController(this);
  private readonly lazy = new LazyParts(this, LOADERS, () => UNLOADED);
  private readonly hasTouch = hasTouch();
  /** One for each of the source's players. */
  private inputs: readonly InputController[] = [];

  constructor() {
    super();
    keepAwake(this);
    whileConnected(this, (signal) => raise(this, { type: 'hear', source: this.source, signal }));
  }

  override willUpdate(): void {
    if (this.hasUpdated) return;
    this.inputs = this.devices.players.flatMap((player, index) => {
      const target = this.source.players[index];
      return target ? new InputController(this, player, target) : [];
    });
  }

  override render(): TemplateResult {
    const view = this.view.value;
    const seated = this.inputs.flatMap((each) => {
      const seat = view?.seats[each.target.view()?.ownSeat ?? -1];
      return seat ? { seat, input: each } : [];
    });
    const techniques = new Map(seated.map(({ seat, input }) => [seat.id, input.technique]));
    return html`${view ? this.renderRound(view, seated, techniques) : ''}${this.overlay(view, techniques)}`;
  }

  private renderRound(
    view: RoundView,
    seated: readonly Seated[],
    techniques: Techniques,
  ): TemplateResult {
    const { settings, clock, own, pong } = view;
    const { solitary } = MODES[settings.mode];
    const input = this.inputs.find(({ player }) => player.uses('touch'));
    const touched = input?.target.view()?.own;
    const showsTouch = this.hasTouch && touched && (touched.active || pong);
    const stage = html`<rt-stage
      class=${solitary && clock.state === 'paused' ? 'concealed' : ''}
      .view=${view}
      .sights=${this.sightsOf(view)}
      .targets=${this.targets}
      .techniques=${techniques}
      .best=${(solitary && own && this.bests.value[bestKey(settings)]) || null}
      .split=${this.split.value}
    ></rt-stage>`;
    return html`${this.stage ? this.stage(view) : stage}
    ${showsTouch ? this.lazy.show('touch', html`<rt-touch .receiver=${input} .setup=${touched.setup} .touchStyle=${this.chosen.value.touchStyle}></rt-touch>`) : ''}
    ${renderCountdown(view, seated)}`;
  }

  /** A rival attacks the player if it has picked them, or has rows on their way to them. */
  private sightsOf({ own, ownSeat, seats, settings }: RoundView): Sights | null {
    const ownId = ownSeat === null ? undefined : seats[ownSeat]?.id;
    if (!own || !ownId || own.ending || !MODES[settings.mode].targeting) return null;
    return {
      rivalIds: own.setup.attacks ? this.rivalIds : [],
      targetId: this.targets.get(ownId) ?? null,
      attackerIds: [
        ...seats.map(({ id }) => id).filter((id) => this.targets.get(id) === ownId),
        ...own.pending.map(({ sender }) => seats[sender]?.id ?? ''),
      ],
    };
  }
}

function renderCountdown(view: RoundView, seated: readonly Seated[]): TemplateResult | '' {
  const { clock } = view;
  if (clock.state !== 'countdown') return '';
  return html`<div class="over countdown">
    ${pixels(clock.secondsLeft)}
    <div>${renderHelp(view, seated)}</div>
  </div>`;
}

/** At a shared screen, a line for each half of the keyboard and one for all the pads. */
function renderHelp(
  { settings: { mode }, sharedSeats }: RoundView,
  seated: readonly Seated[],
): unknown {
  const bindings = seated.map(({ input }) => {
    const { keys, pad } = input.player.settings();
    return keys === NO_KEYS ? pad : keys;
  });
  return [...new Set(bindings)].map((keys) => {
    const users = seated.filter((_, index) => bindings[index] === keys).map(({ seat }) => seat);
    return html`<rt-key-help
      .mode=${mode}
      .setup=${users[0]?.setup}
      .keys=${sharedSeats ? keys : null}
    ></rt-key-help>`;
  });
}
