import type { Identity } from '../../signalling/protocol/people.ts';

type Names = Pick<Identity, 'name' | 'displayName'>;

const PARTS =
  'Bolt Cog Dynamo Flux Gasket Gizmo Magnet Piston Pixel Ratchet Relay Rivet Servo Spark Toggle Widget'.split(
    ' ',
  );

/** Names that nobody in the room has. No handle holds a space, so none is ever barred by a bot. */
export function botNames(level: number, members: readonly Names[]): Names {
  const handle = (tries: number): string => `Bot${level}${tries > 0 ? `-${tries + 1}` : ''}`;
  const shown = (tries: number): string => `${PARTS[tries] ?? tries + 1} Bot`;
  const firstUnused = (key: keyof Names, make: (tries: number) => string): string => {
    let tries = 0;
    while (members.some((member) => member[key] === make(tries))) tries++;
    return make(tries);
  };
  return { name: firstUnused('name', handle), displayName: firstUnused('displayName', shown) };
}
