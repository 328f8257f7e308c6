/** How long hands carry on after the screen has changed under them. */
export const REACTION_MS = 500;

/** Remembers a press, to tell when a quick second one would reach something else than the first. */
export class DoublePress {
  private first: { control: Element; words: string; at: number } | null = null;

  note(control: Element | null | undefined, at: number): void {
    this.first =
      control instanceof HTMLButtonElement ? { control, words: wordsOf(control), at } : null;
  }

  forget(): void {
    this.first = null;
  }

  /** Whether `control` was pressed a moment ago, and has taken other words since. */
  hasChanged(control: Element | null | undefined, at: number): boolean {
    const first = this.recentPress(at);
    return first !== null && first.control === control && first.words !== wordsOf(control);
  }

  /** Whether the button that was pressed a moment ago has gone, and left the focus to another. */
  hasGone(at: number): boolean {
    return this.recentPress(at)?.control.isConnected === false;
  }

  private recentPress(at: number): DoublePress['first'] {
    return this.first && at - this.first.at < REACTION_MS ? this.first : null;
  }
}

function wordsOf(control: Element): string {
  return control.getAttribute('aria-label') ?? control.textContent;
}
