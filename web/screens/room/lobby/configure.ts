import type { CommandData } from '../../../../signalling/protocol/commands.ts';
import { command, raise } from '../../../app/store/intent.ts';

type RoomChange = Omit<CommandData<'room:configure'>, 'roomId'>;

/** Gives a host's view the function with which it changes the room. */
export function configurer(view: EventTarget): (change: RoomChange) => void {
  return (change) => raise(view, command({ event: 'room:configure', ...change }));
}
