import { fits, dropToFloor } from '../field/board.ts';
import type { FieldView } from '../field/field.ts';
import { rowsPerFrame } from '../field/gravity.ts';
import { pendingRows } from '../field/penalty.ts';
import type { Piece, PieceType } from '../field/piece.ts';
import type { Ruleset, Spin } from '../field/ruleset.ts';
import { isDifficult } from '../field/scoring.ts';
import { spawnPosition } from '../field/spawn.ts';
import { moveValue, stackValue } from './attack.ts';
import { dropsOf, spinSlotOf } from './drops.ts';
import { routesOf, type Route } from './routes.ts';
import { skillOf } from './skill.ts';
import { bySurvival } from './survival.ts';
import { columnHeights, footprintOf, settle, terrainOf } from './terrain.ts';
import type { Footprint, Terrain } from './terrain.ts';
import type { Setup } from '../field/setup.ts';

/** All that a plan depends on, as plain data, so that another process can make it. */
export interface PlanRequest {
  readonly level: number;
  readonly setup: Setup;
  readonly field: FieldView;
  readonly frame: number;
  /** 0 plays the best move, 1 the second best, and so on. */
  readonly slip: number;
}

/** A way to play the next few pieces. */
interface Line {
  readonly first: Route;
  readonly terrain: Terrain;
  readonly hold: PieceType | null;
  /** How many previews it has used. */
  readonly used: number;
  readonly backToBack: boolean;
  /** From its moves alone, and with its stack as well. */
  readonly earned: number;
  readonly value: number;
}

/** A line before its next piece is placed. */
type Stem = Omit<Line, 'value'>;

/** Above this speed, in rows a frame, a piece lands before a person could steer it. */
const HEAVY_SPEED = 0.5;

export function planFor({ level, setup, field, frame, slip }: PlanRequest): Route | null {
  if (!field.active) return null;
  const { ruleset } = setup;
  const { search } = skillOf(level);
  const heavy = rowsPerFrame({ setup, level: field.level, frame }) > HEAVY_SPEED;
  const routesFrom = (piece: Piece): Route[] => routesOf(ruleset, field.board, piece, heavy);
  // With nothing to look ahead to, building for an attack only buries the builder.
  const ranked =
    search && ruleset.previews > 0
      ? new Search(ruleset, field).best(field.active, routesFrom, search)
      : bySurvival(field.board, routesFrom(field.active));
  return ranked[Math.min(slip, ranked.length - 1)] ?? null;
}

/** A beam search through the previews and the hold. */
class Search {
  private readonly threat: number;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly field: FieldView,
  ) {
    this.threat = pendingRows(field);
  }

  best(
    active: Piece,
    routesFrom: (piece: Piece) => Route[],
    { depth, width }: { readonly depth: number; readonly width: number },
  ): Route[] {
    const narrow = (lines: Line[]): Line[] => {
      const distinct = new Set<number>();
      // Lines of equal value are nearly always one stack, reached in two orders.
      const isNew = ({ value }: Line): boolean => distinct.size < distinct.add(value).size;
      return lines
        .filter(isNew)
        .sort((a, b) => b.value - a.value)
        .slice(0, width);
    };
    let beam = narrow(this.openings(active, routesFrom));
    for (let ply = 1; ply < Math.min(depth, this.field.queue.length + 1); ply++) {
      const next = narrow(beam.flatMap((line) => this.continuations(line)));
      if (next.length > 0) beam = next;
    }
    return [...new Set(beam.map(({ first }) => first))];
  }

  private openings(active: Piece, routesFrom: (piece: Piece) => Route[]): Line[] {
    const { board, hold, holdUsed, queue, difficultClears } = this.field;
    const backToBack = difficultClears > 0;
    const terrain = terrainOf(board);
    const open = (first: Route, held: PieceType | null, used: number): Line => {
      const stem = { first, terrain, hold: held, used, backToBack, earned: 0 };
      return this.extend(stem, first.landing.type, footprintOf(terrain, first.landing), first.spin);
    };
    const lines = routesFrom(active).map((route) => open(route, hold, 0));

    const other = this.ruleset.hold && !holdUsed ? (hold ?? queue[0]) : undefined;
    const spawned = other && spawnPosition(this.ruleset, other);
    if (!spawned || !fits(board, spawned)) return lines;
    const entered =
      dropToFloor(board, spawned).y > spawned.y ? { ...spawned, y: spawned.y + 1 } : spawned;
    const swaps = routesFrom(entered).map((route) =>
      open({ ...route, actions: ['hold', ...route.actions] }, active.type, hold ? 0 : 1),
    );
    return [...lines, ...swaps];
  }

  private continuations(line: Line): Line[] {
    const next = this.field.queue[line.used];
    if (!next) return [];
    const heights = columnHeights(line.terrain);
    const play = (type: PieceType, hold: PieceType | null): Line[] => {
      const stem = { ...line, hold, used: line.used + 1 };
      const lines = dropsOf(type, heights).map((drop) => this.extend(stem, type, drop, 'none'));
      const slot = type === 'T' && this.ruleset.kicks && spinSlotOf(line.terrain, heights);
      return slot ? [...lines, this.extend(stem, type, slot, 'full')] : lines;
    };
    const swaps = line.hold && line.hold !== next ? play(line.hold, next) : [];
    return [...play(next, line.hold), ...swaps];
  }

  private extend(stem: Stem, type: PieceType, footprint: Footprint, spin: Spin): Line {
    const { terrain, lines } = settle(stem.terrain, footprint);
    const spins = this.ruleset.scoring.bonuses !== null;
    const difficult = spins && isDifficult(lines, spin);
    const backToBack = lines > 0 ? difficult : stem.backToBack && spins;
    const continuesBackToBack = difficult && stem.backToBack;
    const wastesT = spins && type === 'T' && !difficult;
    const earned =
      stem.earned + moveValue({ lines, spin, continuesBackToBack, wastesT }, terrain.width);
    const value = earned + stackValue(terrain, { spins, backToBack, threat: this.threat });
    return {
      first: stem.first,
      terrain,
      hold: stem.hold,
      used: stem.used,
      backToBack,
      earned,
      value,
    };
  }
}
