import type { ReactiveControllerHost } from 'lit';
import { LazyParts } from '../../ui/lazy-parts.ts';

/** What a guest can do without until their first round is played. */
const LOADERS = {
  'host controls': () => import('./lobby/host-controls.ts'),
  'round menus': () => import('./round-menus.ts'),
  gallery: () => import('./lobby/gallery.ts'),
  result: () => import('./result/result-layer.ts'),
  broadcast: () => import('../tv/broadcast.ts'),
  controller: () => import('../tv/controller.ts'),
  'match controls': () => import('./match/match-controls.ts'),
  'match score': () => import('./match/match-score.ts'),
  'member dialog': () => import('./lobby/member-dialog.ts'),
};

export type RoomParts = LazyParts<keyof typeof LOADERS>;

export function roomParts(host: ReactiveControllerHost): RoomParts {
  return new LazyParts(host, LOADERS);
}
