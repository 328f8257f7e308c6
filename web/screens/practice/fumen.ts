import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { EMPTY, GARBAGE } from '../../../rules/field/board.ts';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import {
  parsePieces,
  withoutEmptyTop,
  type Pieces,
  type Position,
} from '../../../rules/practice/position.ts';
import type { Fault } from './faults.ts';

const FIELD = { width: 10, height: 23, empty: '_', grey: 'X' };
/** The library makes a page of as few as three characters, so this bounds its work too. */
const MAX_CHARACTERS = 10_000;
const MAX_PAGES = 500;
const QUIZ = '#Q=';

/** The pages of the fumen in whatever people paste: the string, a link to it, or a line of chat. */
export function readFumen(pasted: string): readonly Position[] | Fault {
  if (pasted.length > MAX_CHARACTERS) {
    return { fault: 'long_fumen', most: MAX_CHARACTERS };
  }
  const text = pasted.replaceAll(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const [, version, rest = ''] = /[vmd](\d{3})@([^&#"'<>`)\]]*)/i.exec(text) ?? [];
  if (!version) return { fault: /https?:\/\//i.test(text) ? 'link_without_fumen' : 'no_fumen' };
  if (version !== '115' && version !== '110') {
    return { fault: 'fumen_version', text: version };
  }
  // After a space comes either more of a string that was wrapped, or the rest of a sentence.
  const joined = decode(version, rest.replaceAll(/\s/g, ''));
  const [firstWord = ''] = rest.replaceAll(/\s*\?\s*/g, '').split(/\s/);
  return 'fault' in joined && firstWord !== rest ? decode(version, firstWord) : joined;
}

function decode(version: string, word: string): readonly Position[] | Fault {
  const data = word.replace(/[.,;:!]+$/, '').replaceAll('?', '');
  const stray = /[^A-Za-z\d+/]/u.exec(data)?.[0];
  if (stray) return { fault: 'stray_in_fumen', text: stray };
  if (!data) return { fault: 'empty_fumen' };
  try {
    const pages = decoder.decode(`v${version}@${data}`);
    if (pages.length <= MAX_PAGES) return positionsOf(pages);
    return { fault: 'many_pages', most: MAX_PAGES };
  } catch {
    return { fault: 'damaged_fumen' };
  }
}

function positionsOf(pages: readonly Page[]): readonly Position[] | Fault {
  const positions: Position[] = [];
  for (const page of pages) {
    const pieces = piecesOn(page, pages);
    if ('fault' in pieces) return { fault: 'damaged_quiz', cause: pieces };
    const rows = page.field
      .str({ reduced: false, garbage: false })
      .replaceAll(FIELD.empty, EMPTY)
      .replaceAll(FIELD.grey, GARBAGE)
      .split('\n');
    positions.push({ width: FIELD.width, rows: withoutEmptyTop(rows), ...pieces });
  }
  return positions;
}

/** A quiz names its pieces. Any other fumen has those that its pages go on to place. */
function piecesOn({ comment, index }: Page, pages: readonly Page[]): Pieces | Fault {
  if (comment.startsWith(QUIZ)) {
    // A remark may follow, after a semicolon or a space.
    const pieces = parsePieces(comment.replace(/;.*|\s\S*[^\sIJLOSTZ()[\]].*/s, ''));
    return 'fault' in pieces ? pieces : { hold: null, ...pieces };
  }
  const queue = pages
    .slice(index)
    .filter((page) => page.flags.lock || page === pages.at(-1))
    .flatMap(({ operation }) => PIECE_TYPES.filter((type) => type === operation?.type));
  return { hold: null, queue };
}

/** One page, with the pieces as its quiz. Solid rows become grey ones. */
export function writeFumen({ width, rows, hold, queue }: Position): string | Fault {
  if (width !== FIELD.width || rows.length > FIELD.height) {
    return { fault: 'unfit_for_fumen', width: FIELD.width, height: FIELD.height };
  }
  const cells = rows.join('').replaceAll(EMPTY, FIELD.empty).replaceAll(GARBAGE, FIELD.grey);
  const [current = '', ...next] = queue;
  const comment = `${QUIZ}[${hold ?? ''}](${current})${next.join('')}`;
  return encoder.encode([{ field: Field.create(cells), comment }]);
}
