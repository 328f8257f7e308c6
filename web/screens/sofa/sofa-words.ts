import { msg, str } from '@lit/localize';
import { placeInQueue } from '../../app/store/roles.ts';
import { isUnplugged } from '../../app/store/sofa.ts';
import type { AppState, Membership } from '../../app/store/state.ts';
import { listParts, withParts } from '../../ui/intl.ts';
import { nameOf } from '../../ui/person.ts';
import { refusalText } from '../../ui/refusal-text.ts';
import type { Sentence } from '../room/room-words.ts';

/** Who at this screen cannot play just now, and what will change that. */
export function describeSofa(
  { sofa, room, refusal }: Membership,
  pads: AppState['pads'],
): Sentence[] {
  const isRunning = room.phase === 'running';
  const stranded = sofa.filter((seat) => isUnplugged({ pads }, seat));
  const queued = sofa.filter(({ playerId }) => placeInQueue(room, playerId) > 0);
  const plugIn = (names: string): string =>
    msg(str`No pad for ${names}. Plug one in and press Start.`);
  const willJoin = (names: string): string =>
    isRunning
      ? msg(str`${names} will join after this round, if a seat is free.`)
      : msg(str`${names} will join when a seat is free.`);
  return [
    ...(stranded.length > 0 ? [withParts(plugIn, listParts(stranded.map(nameOf)))] : []),
    ...(queued.length > 0 ? [withParts(willJoin, listParts(queued.map(nameOf)))] : []),
    // Between rounds, the room's own line says this.
    ...(isRunning && refusal && sofa.length > 0 ? [refusalText(refusal)] : []),
  ];
}
