import { msg } from '@lit/localize';
import { playAction, type Action } from '../../../rules/field/action.ts';
import { refillQueue } from '../../../rules/field/dealer.ts';
import { update, type Field, type Step } from '../../../rules/field/field.ts';
import { advanceTo } from '../../../rules/field/journal.ts';
import { msToFrames } from '../../../rules/frame.ts';
import type { Exercise } from '../../../rules/practice/exercise.ts';
import { record, redo, startHistory, undo, type History } from '../../../rules/practice/history.ts';
import { settingsFrom, resolveRules } from '../../../rules/round/settings.ts';
import { EventLog } from '../../../signalling/netcode/event-log.ts';
import { differs, type RoundView } from '../../../signalling/netcode/round-view.ts';
import { everyFrame, LONGEST_STEP_MS } from '../../app/store/frames.ts';
import { Listeners } from '../../app/store/listeners.ts';
import { RoundFeed } from '../../app/store/round-source.ts';
import type { InputTarget } from '../../input/input-controller.ts';

/** What the practice board's rounds need of the screen that shows them. */
export interface PracticeHost {
  /** Whether time passes now. */
  isRunning(): boolean;
  pause(): void;
  /** The history, or what the tools show of the field, has changed. */
  requestUpdate(): void;
}

type Played = Pick<RoundView, 'settings' | 'rules'>;

function soloUnder({ ruleset }: Exercise): Played {
  const settings = settingsFrom('solo', { ruleset });
  return { settings, rules: resolveRules(settings) };
}

/** Plays an exercise in the page alone: takes the player's controls, and feeds the round screen. */
export class PracticeRounds implements InputTarget {
  readonly source = new RoundFeed([this]);
  hasGravity = false;
  /** A step is a piece placed, with its hold, or a change by a tool. */
  private history: History<Exercise>;
  /** The present step's field, as far as it has been played. */
  private field: Field;
  private shown: RoundView;
  private played: Played;
  private log = new EventLog();
  private epoch = 0;
  private clock = { at: performance.now(), frame: 0 };
  private readonly tickListeners = new Listeners();

  constructor(
    private readonly host: PracticeHost,
    first: Exercise,
  ) {
    this.history = startHistory(first);
    this.field = first.field;
    this.played = soloUnder(first);
    this.shown = this.nextView();
    this.source.show(this.shown);
  }

  get exercise(): Exercise {
    return { ...this.history.present, field: this.field };
  }

  get canUndo(): boolean {
    return this.settled().past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  start(signal: AbortSignal): void {
    everyFrame(() => {
      this.tickListeners.notify();
      this.fieldAt(0);
      this.show();
    }, signal);
  }

  /** Begins anew, with nothing to undo. */
  begin(exercise: Exercise): void {
    this.jump(startHistory(exercise));
  }

  change(exercise: Exercise): void {
    this.jump(record(this.settled(), exercise));
  }

  /** Makes a change part of the last step, as the later cells of one stroke are. */
  amend(present: Exercise): void {
    this.jump({ ...this.history, present });
  }

  undo(): void {
    this.jump(undo(this.settled()));
  }

  redo(): void {
    if (this.canRedo) this.jump(redo(this.history));
  }

  restart(): void {
    const { present } = this.history;
    if (this.settled().present.field === present.start) this.jump(this.history);
    else this.change({ ...present, field: present.start });
  }

  /** With no rival to pick, this control undoes, which gives a gamepad a button for it. */
  nextTarget(): void {
    this.undo();
  }

  pause(): void {
    this.host.pause();
  }

  view(): RoundView {
    return this.shown;
  }

  beforeTick(listener: () => void, signal: AbortSignal): void {
    this.tickListeners.add(listener, signal);
  }

  fieldAt(agoMs: number): Field | null {
    if (!this.host.isRunning() || this.field.ending) return null;
    const at = Math.max(this.clock.at, performance.now() - agoMs);
    const passed = msToFrames(Math.min(LONGEST_STEP_MS, at - this.clock.at));
    this.clock = { at, frame: this.clock.frame + passed };
    const frame = Math.floor(this.clock.frame);
    if (this.hasGravity) this.follow(advanceTo(this.field, frame, this.history.present.seed));
    else if (frame > this.field.frame) this.field = update(this.field, { frame });
    return this.field;
  }

  act(action: Action, agoMs: number): boolean {
    const field = this.fieldAt(agoMs);
    const step = field && playAction(field, action);
    if (!step || step.field === field) return false;
    this.follow(step);
    this.show();
    return true;
  }

  private follow({ field, events }: Step): void {
    this.field = refillQueue(field, this.history.present.seed);
    this.log.add(0, events);
    const hasLocked = events.some(({ kind }) => kind === 'lock');
    if (hasLocked) this.history = record(this.history, this.exercise);
    if (hasLocked || events.some(({ kind }) => kind === 'hold')) this.host.requestUpdate();
  }

  /** The history with a hold that no lock has followed yet, which is then a step of its own. */
  private settled(): History<Exercise> {
    const hasHeld = this.field.holdUsed !== this.history.present.field.holdUsed;
    return hasHeld ? record(this.history, this.exercise) : this.history;
  }

  private jump(history: History<Exercise>): void {
    this.history = history;
    this.field = history.present.field;
    this.played = soloUnder(history.present);
    this.clock = { at: performance.now(), frame: this.field.frame };
    this.showAnew();
  }

  /** Has the stage draw everything, as it does for a new round. */
  private showAnew(): void {
    this.log = new EventLog();
    this.epoch++;
    this.source.show((this.shown = this.nextView()));
    this.host.requestUpdate();
  }

  private show(): void {
    const view = this.nextView();
    // The title follows the language, and the stage keeps a seat's name for a whole round.
    if (view.seats[0]?.displayName !== this.shown.seats[0]?.displayName) return this.showAnew();
    // Every change that can be seen comes with an event, so a field that only aged is not redrawn.
    if (differs({ ...view, seats: this.shown.seats }, this.shown)) {
      this.source.show((this.shown = view));
    }
  }

  private nextView(): RoundView {
    const { field } = this;
    const who = {
      id: 'practice',
      name: 'practice',
      displayName: msg('Practice'),
      colour: 0,
      face: 0,
    };
    return {
      number: this.epoch,
      ...this.played,
      seats: [{ ...who, setup: field.setup, field }],
      ownSeat: 0,
      own: field,
      clock: { state: 'running' },
      frame: field.frame,
      pong: null,
      events: this.log.recent,
      corrections: 0,
    };
  }
}
