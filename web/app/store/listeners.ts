/** Callbacks that each last until their signal is aborted. */
export class Listeners<News = void> {
  private readonly all = new Set<(news: News) => void>();

  add(listener: (news: News) => void, signal: AbortSignal): void {
    this.all.add(listener);
    signal.addEventListener('abort', () => this.all.delete(listener));
  }

  notify(news: News): void {
    for (const listener of this.all) listener(news);
  }
}
