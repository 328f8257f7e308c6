import { html, type ReactiveControllerHost } from 'lit';
import { LazyParts } from '../../ui/lazy-parts.ts';

/** What a room can do without until its first round is played. */
const LOADERS = {
  'match card': () => import('./match/match-card.ts'),
  'match controls': () => import('./match/match-controls.ts'),
  'match score': () => import('./match/match-score.ts'),
  'match dialog': () => import('./lobby/match-dialog.ts'),
  'member dialog': () => import('./lobby/member-dialog.ts'),
};

export type RoomParts = LazyParts<keyof typeof LOADERS>;

export function roomParts(host: ReactiveControllerHost): RoomParts {
  const failure = html`<p role="alert">A part of the page did not load. Please reload it.</p>`;
  return new LazyParts(host, LOADERS, failure);
}
