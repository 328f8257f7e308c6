import { EMPTY, GARBAGE, SOLID } from '../../../rules/field/board.ts';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import { RULESET_NAMES, RULESETS, type RulesetName } from '../../../rules/field/ruleset.ts';
import {
  parsePieces,
  withoutEmptyTop,
  type Fault,
  type Position,
} from '../../../rules/practice/position.ts';
import { readFumen } from './fumen.ts';
import { BOARD_TEXT } from './link.ts';

const WIDTHS = { least: 4, greatest: 12 };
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
  if (!ruleset) return { fault: `The link’s ruleset is none of ${RULESET_NAMES.join(', ')}.` };
  // A fumen's plus signs are seldom escaped, and then arrive as spaces.
  const fumen = query.get('fumen')?.replaceAll(' ', '+');
  const board = query.get('board') || EMPTY.repeat(RULESETS[ruleset].width);
  const pages = fumen ? readFumen(fumen) : readBoard(board);
  if ('fault' in pages) return pages;
  const queue = query.get('queue');
  if (!queue) return { ruleset, pages };
  const pieces = parsePieces(queue);
  if ('fault' in pieces) return pieces;
  return { ruleset, pages: pages.map((page, index) => (index ? page : { ...page, ...pieces })) };
}

function readBoard(text: string): readonly Position[] | Fault {
  const rows = text.toUpperCase().replaceAll(BOARD_TEXT.empty, EMPTY).split(BOARD_TEXT.betweenRows);
  const stray = STRAY_MARK.exec(rows.join(''))?.[0];
  if (stray) return { fault: `The link’s board is damaged: “${stray}” is no cell.` };
  const width = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== width)) {
    return { fault: 'The link’s board is cut off or damaged: its rows differ in length.' };
  }
  if (width < WIDTHS.least || width > WIDTHS.greatest) {
    return { fault: `The link’s board must be ${WIDTHS.least} to ${WIDTHS.greatest} wide.` };
  }
  return [{ width, rows: withoutEmptyTop(rows), hold: null, queue: [] }];
}
