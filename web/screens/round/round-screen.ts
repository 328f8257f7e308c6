import { consume } from '@lit/context';
import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msToFrames } from '../../../rules/frame.ts';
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
import { fetchShow } from '../../ui/stage/fetch-show.ts';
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
/** The help stays through the countdown and this much of the round, unless a line is cleared first. */
export const HELP = { frames: msToFrames(10_000) } as const;

function renderUnloaded(): TemplateResult {
  return html`<p class="below" role="alert">
    ${msg('The touch controls did not load. Please reload.')}
  </p>`;
}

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
      isolation: isolate;
    }
    @media (orientation: landscape) {
      :host {
        grid:
          'paddle steer stage turn' minmax(0, 1fr)
          'below below below below' auto / auto auto minmax(0, 1fr) auto;
      }
    }
    rt-ambience {
      display: contents;
    }
    rt-bolts {
      position: absolute;
      inset: 0;
      z-index: 1;
      pointer-events: none;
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
      z-index: 4;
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
      color: var(--sprite-white);
      background: none;
      pointer-events: none;
    }
    .countdown > rt-text {
      padding: calc(var(--scale) * 2px) calc(var(--scale) * 3px);
      background: var(--sprite-tile);
      box-shadow: 0 0 0 calc(var(--edge) * 2) var(--own, var(--accent));
    }
    rt-key-help {
      display: block;
      padding: 0.4em 0.3em;
      font-size: max(10px, var(--cell) * 0.45);
      background: var(--panel);
      box-shadow: 0 0 0 1px var(--line);
    }
    .below {
      grid-area: below;
      position: relative;
      z-index: 3;
    }
  `;

  /** Set once. Another source takes another element. */
  @property({ attribute: false }) source!: RoundSource;
  @property({ attribute: false }) overlay: Overlay = () => '';
  /**
   * Draws the boards in place of the usual stage. Its element is to have the class `stage`.
   * `help` has an element for each seat that is played here, whose `slot` is that seat's id.
   */
  @property({ attribute: false }) stage: ((view: RoundView, help: unknown) => unknown) | null =
    null;
  /** The rival that each seat has picked to attack, by their ids. */
  @property({ attribute: false }) targets: ReadonlyMap<string, string | null> = new Map();
  /** The seats that the player can pick to attack. */
  @property({ attribute: false }) rivalIds: readonly string[] = [];
  /** The rounds that each seat has won, by their ids, where those are counted. */
  @property({ attribute: false }) wins: ReadonlyMap<string, number> | null = null;
  private readonly view = new ViewSelection(
    this,
    () => this.source,
    (view) => view,
  );
  private readonly split = new Selection(this, ({ splits }) => splits.at(-1) ?? null);
  private readonly bests = new Selection(this, ({ saved }) => saved.bests);
  @consume({ context: devicesContext }) private devices!: Devices;
  private readonly chosen = new SettingsController(this);
  private readonly lazy = new LazyParts(this, LOADERS, renderUnloaded);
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
    const { settings, rules, clock, own, pong } = view;
    const { solitary } = rules.mode;
    const input = this.inputs.find(({ player }) => player.uses('touch'));
    const touched = input?.target.view()?.own;
    const showsTouch = this.hasTouch && touched && (touched.active || pong);
    const help = seated.map((each) => renderHelp(view, each));
    const stage = html`<rt-stage
      class=${solitary && clock.state === 'paused' ? 'concealed' : ''}
      .view=${view}
      .sights=${this.sightsOf(view)}
      .targets=${this.targets}
      .techniques=${techniques}
      .wins=${this.wins}
      .best=${(solitary && own && this.bests.value[bestKey(settings)]) || null}
      .split=${this.split.value}
      >${help}</rt-stage
    >`;
    const holder = seated.find((each) => each.input === input);
    return html`${this.stage ? this.stage(view, help) : stage}
      ${showsTouch ? this.lazy.show('touch', html`<rt-touch .receiver=${input} .setup=${touched.setup} .touchStyle=${this.chosen.value.touchStyle}></rt-touch>`) : ''}
      <rt-ambience .view=${view} .heldBy=${holder?.seat.id ?? null}></rt-ambience>
      <rt-bolts .view=${view}></rt-bolts>
      ${clock.state === 'countdown' ? html`<div class="over countdown">${pixels(clock.secondsLeft)}</div>` : ''}`;
  }

  override updated(): void {
    fetchShow(this.view.value?.frame ?? 0);
  }

  /** A rival attacks the player if it has picked them, or has rows on their way to them. */
  private sightsOf({ own, ownSeat, seats, rules }: RoundView): Sights | null {
    const ownId = ownSeat === null ? undefined : seats[ownSeat]?.id;
    if (!own || !ownId || own.ending || !rules.mode.targeting) return null;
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

/** Beside each player's own board, for their own keys, pad or fingers. */
function renderHelp(view: RoundView, { seat, input }: Seated): TemplateResult | '' {
  const { clock, frame, rules, sharedSeats } = view;
  const isEarly = clock.state === 'countdown' || (clock.state === 'running' && frame < HELP.frames);
  if (!isEarly || seat.field.lines > 0 || seat.field.ending) return '';
  const { keys, pad } = input.player.settings();
  // Only the page's own person may have more than one device.
  const isOnSofa = sharedSeats && !input.player.uses('touch');
  return html`<rt-key-help
    class="list"
    slot=${seat.id}
    .mode=${rules.mode}
    .setup=${seat.setup}
    .keys=${isOnSofa ? (keys === NO_KEYS ? pad : keys) : null}
  ></rt-key-help>`;
}
