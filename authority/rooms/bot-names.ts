import type { Identity } from '../../signalling/protocol/people.ts';

type Names = Pick<Identity, 'name' | 'displayName'>;

const PARTS =
  'Bolt Cog Dynamo Flux Gasket Gizmo Magnet Piston Pixel Ratchet Relay Rivet Servo Spark Toggle Widget'.split(
    ' ',
  );

/** Names that nobody in the room has. No handle holds a space, so none is ever barred by a bot. */
export function botNames(level: number, members: readonly Names[]): Names {
  return {
    name: firstUnused(members, 'name', (tries) => numbered(`Bot${level}`, tries)),
    displayName: firstUnused(members, 'displayName', (tries) => `${PARTS[tries] ?? tries + 1} Bot`),
  };
}

export function bossNames(members: readonly Names[]): Names {
  return {
    name: firstUnused(members, 'name', (tries) => numbered('Boss', tries)),
    displayName: firstUnused(members, 'displayName', (tries) => numbered('The Boss', tries)),
  };
}

function numbered(name: string, tries: number): string {
  return tries > 0 ? `${name}-${tries + 1}` : name;
}

function firstUnused(
  members: readonly Names[],
  key: keyof Names,
  make: (tries: number) => string,
): string {
  let tries = 0;
  while (members.some((member) => member[key] === make(tries))) tries++;
  return make(tries);
}
