import { lessonExercise, progressIn, type Progress } from '../../../rules/practice/lesson.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { PracticeRounds, type PracticeHost } from '../practice/practice-rounds.ts';

/** The lesson's two pieces are given, so nothing depends on the seed. */
const SEED = [0, 0, 0, 0] as const;

/** The lesson as a practice round without gravity, which is over once its line is cleared. */
export class LessonRounds extends PracticeRounds {
  constructor(host: PracticeHost) {
    super(host, lessonExercise(SEED));
  }

  get progress(): Progress {
    return progressIn(this.exercise.field);
  }

  /** Once it is over, a pad works the screen again. */
  override view(): RoundView {
    const view = super.view();
    return this.progress.step === 'done' ? { ...view, clock: { state: 'over' } } : view;
  }
}
