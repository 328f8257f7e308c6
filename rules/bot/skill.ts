import { lookUp, type Table } from '../table.ts';

export interface Skill {
  readonly framesPerPiece: number;
  /** How many of a hundred pieces go somewhere other than the best place. */
  readonly slips: number;
  /** Pieces looked at, the falling one included, and lines of play kept. Null plays to survive. */
  readonly search: { readonly depth: number; readonly width: number } | null;
  /** How far off, in cells, its guess of the ball's arrival may be. A paddle reaches 2.3. */
  readonly paddleError: number;
}

const SKILLS: Table<Skill> = [
  { framesPerPiece: 120, slips: 22, search: null, paddleError: 5 },
  { framesPerPiece: 70, slips: 4, search: null, paddleError: 3.8 },
  { framesPerPiece: 46, slips: 2, search: { depth: 2, width: 5 }, paddleError: 3 },
  { framesPerPiece: 30, slips: 0, search: { depth: 3, width: 8 }, paddleError: 2.5 },
  { framesPerPiece: 20, slips: 0, search: { depth: 5, width: 20 }, paddleError: 1.5 },
];

export const MAX_BOT_LEVEL = SKILLS.length;

/** A boss goes on beyond the levels that a host can choose. */
export const BOSS_LEVEL = { first: 3, last: 15 } as const;
/** Beyond those, each level takes this share of the time for a piece. */
const BOSS_PACE = 0.87;

export function skillOf(level: number): Skill {
  const skill = lookUp(SKILLS, level - 1);
  const pace = BOSS_PACE ** Math.max(0, level - MAX_BOT_LEVEL);
  return { ...skill, framesPerPiece: skill.framesPerPiece * pace };
}
