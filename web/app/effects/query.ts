import type { ReactiveControllerHost } from 'lit';
import { ask, type Answer } from './api.ts';

/** The answer to the route that was asked for last. Null until it has come. */
export class Query<Value> {
  answer: Answer<Value> | null = null;
  private route = '';

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Asks only if the route is a new one. */
  follow(route: string): void {
    if (route === this.route) return;
    this.answer = null;
    void this.refresh(route);
  }

  async refresh(route = this.route): Promise<void> {
    this.route = route;
    const answer = await ask<Value>(route);
    if (route !== this.route) return;
    this.answer = answer;
    this.host.requestUpdate();
  }
}
