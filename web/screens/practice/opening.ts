import { EMPTY, GARBAGE, SOLID } from '../../../rules/field/board.ts';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import { RULESET_NAMES, RULESETS, type RulesetName } from '../../../rules/field/ruleset.ts';
import {
  parsePieces,
  withoutEmptyTop,
  withMomentum,
  type Momentum,
  type Position,
} from '../../../rules/practice/position.ts';
import { CUSTOM_LIMITS } from '../../../rules/round/custom.ts';
import { readFumen } from './fumen.ts';
import { BOARD_TEXT } from './link.ts';
import type { Fault } from './faults.ts';

const MOMENTUM_FORMS = {
  combo: /^\d{0,4}$/,
  b2b: /^\d{0,4}$/,
  pending: /^([1-9]\d{0,2}x\d\d?(-|$)){0,100}$/,
};
const STRAY_MARK = new RegExp(`[^${PIECE_TYPES.join('')}${GARBAGE}${SOLID}${EMPTY}]`, 'u');

/** What a link or a fumen asks for. It has at least one page. */
export interface Opening {
  readonly ruleset: RulesetName;
  readonly pages: readonly Position[];
}

/** Reads a fumen, or a link to a practice board. `ruleset` holds unless the text names another. */
export function readPasted(text: string, ruleset: RulesetName): Opening | Fault {
  const query = /\/-\/practice\/?(\?\S*[^\s.,)>"'])/.exec(text)?.[1];
  if (query) return readQuery(query, ruleset);
  const pages = readFumen(text);
  return 'fault' in pages ? pages : { ruleset, pages };
}

export function readQuery(search: string, fallback: RulesetName): Opening | Fault {
  const query = new URLSearchParams(search);
  const named = query.get('ruleset')?.toLowerCase() || fallback;
  const ruleset = RULESET_NAMES.find((name) => name === named);
  if (!ruleset) return { fault: 'unknown_ruleset' };
  // A fumen's plus signs are seldom escaped, and then arrive as spaces.
  const fumen = query.get('fumen')?.replaceAll(' ', '+');
  const board = query.get('board') || EMPTY.repeat(RULESETS[ruleset].width);
  const pages = fumen ? readFumen(fumen) : readBoard(board);
  if ('fault' in pages) return pages;
  const queue = query.get('queue');
  const pieces = queue ? parsePieces(queue) : null;
  if (pieces && 'fault' in pieces) return pieces;
  const momentum = readMomentum(query);
  if ('fault' in momentum) return momentum;
  const first = (page: Position): Position => withMomentum({ ...page, ...pieces }, momentum);
  return { ruleset, pages: pages.map((page, index) => (index ? page : first(page))) };
}

function readMomentum(query: URLSearchParams): Momentum | Fault {
  for (const [name, form] of Object.entries(MOMENTUM_FORMS)) {
    if (!form.test(query.get(name) ?? '')) return { fault: 'damaged_parameter', text: name };
  }
  const pending = Array.from(
    (query.get('pending') ?? '').matchAll(/(\d+)x(\d+)/g),
    ([, rows, hole]) => ({ rows: Number(rows), hole: Number(hole) }),
  );
  return { streak: Number(query.get('combo')), difficultClears: Number(query.get('b2b')), pending };
}

function readBoard(text: string): readonly Position[] | Fault {
  const rows = text.toUpperCase().replaceAll(BOARD_TEXT.empty, EMPTY).split(BOARD_TEXT.betweenRows);
  const stray = STRAY_MARK.exec(rows.join(''))?.[0];
  if (stray) return { fault: 'stray_in_board', text: stray };
  const width = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== width)) {
    return { fault: 'uneven_rows' };
  }
  const { min, max } = CUSTOM_LIMITS.width;
  if (width < min || width > max) return { fault: 'board_width', least: min, greatest: max };
  return [{ width, rows: withoutEmptyTop(rows), hold: null, queue: [] }];
}
