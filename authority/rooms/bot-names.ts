import { MAX_DISPLAY_NAME_LENGTH } from '../../signalling/protocol/names.ts';
import type { Names } from './room-data.ts';

const PARTS =
  'Bolt Cog Dynamo Flux Gasket Gizmo Magnet Piston Pixel Ratchet Relay Rivet Servo Spark Toggle Widget'.split(
    ' ',
  );

/** An outside bot goes by its engine's name, so that every screen and record shows it. */
function nameAfter(engine: string, tries: number): string {
  const number = tries > 0 ? ` ${tries + 1}` : '';
  return engine.slice(0, MAX_DISPLAY_NAME_LENGTH - number.length) + number;
}

/** Names that nobody in the room has. The space in "Bolt Bot" keeps it from blocking a handle. */
export function botNames(level: number, engine: string | null, members: readonly Names[]): Names {
  return {
    name: firstUnused(members, 'name', (tries) => numbered(`Bot${level}`, tries)),
    displayName: firstUnused(members, 'displayName', (tries) =>
      engine ? nameAfter(engine, tries) : `${PARTS[tries] ?? tries + 1} Bot`,
    ),
  };
}

/** Names are not translated, and "boss" is understood in each of the page's languages. */
export function bossNames(members: readonly Names[]): Names {
  return {
    name: firstUnused(members, 'name', (tries) => numbered('Boss', tries)),
    displayName: firstUnused(members, 'displayName', (tries) => numbered('Boss', tries)),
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
