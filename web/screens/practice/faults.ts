import { msg, str } from '@lit/localize';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import { RULESET_NAMES } from '../../../rules/field/ruleset.ts';
import type { Fault as PositionFault } from '../../../rules/practice/position.ts';

/** Why a fumen, a link or a queue was refused. */
export type Fault =
  | PositionFault
  | { readonly fault: 'no_fumen' | 'link_without_fumen' | 'empty_fumen' | 'damaged_fumen' }
  | { readonly fault: 'unknown_ruleset' | 'uneven_rows' }
  | { readonly fault: 'long_fumen' | 'many_pages'; readonly most: number }
  | {
      readonly fault: 'fumen_version' | 'stray_in_fumen' | 'stray_in_board' | 'damaged_parameter';
      readonly text: string;
    }
  | { readonly fault: 'damaged_quiz'; readonly cause: Fault }
  | { readonly fault: 'board_width'; readonly least: number; readonly greatest: number }
  | { readonly fault: 'unfit_for_fumen'; readonly width: number; readonly height: number };

export function describeFault(why: Fault): string {
  switch (why.fault) {
    case 'long_queue':
      return msg(str`That queue is too long: it may have ${why.most} pieces.`);
    case 'no_piece':
      return msg(str`“${why.letter}” is no piece. A queue is made of ${PIECE_TYPES.join('')}.`);
    case 'high_stack':
      return msg(str`That stack has ${why.rows} rows, and this ruleset’s board only ${why.most}.`);
    case 'no_fumen':
      return msg('That is no fumen: one starts with v115@.');
    case 'link_without_fumen':
      return msg(
        'That link holds no fumen. If it is a short link, follow it and paste where it leads.',
      );
    case 'empty_fumen':
      return msg('That fumen is cut off: nothing follows the @.');
    case 'damaged_fumen':
      return msg('That fumen is cut off or damaged. Copy all of it again.');
    case 'long_fumen':
      return msg(str`That fumen is too large: it may have ${why.most} characters.`);
    case 'many_pages':
      return msg(str`That fumen is too large: it may have ${why.most} pages.`);
    case 'fumen_version':
      return msg(str`That fumen is of version ${why.text}. Only 115 and 110 can be opened.`);
    case 'stray_in_fumen':
      return msg(str`That fumen is damaged: “${why.text}” cannot be part of one.`);
    case 'damaged_quiz':
      return `${msg('That fumen’s quiz is damaged.')} ${describeFault(why.cause)}`;
    case 'unfit_for_fumen':
      return msg(
        str`A fumen is ${why.width} wide and at most ${why.height} high. Copy the link instead.`,
      );
    case 'unknown_ruleset':
      return msg(str`The link’s ruleset is none of ${RULESET_NAMES.join(', ')}.`);
    case 'stray_in_board':
      return msg(str`The link’s board is damaged: “${why.text}” is no cell.`);
    case 'uneven_rows':
      return msg('The link’s board is cut off or damaged: its rows differ in length.');
    case 'board_width':
      return msg(str`The link’s board must be ${why.least} to ${why.greatest} wide.`);
    case 'damaged_parameter':
      return msg(str`The link is damaged at “${why.text}”.`);
  }
}
