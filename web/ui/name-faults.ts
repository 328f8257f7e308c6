import { msg } from '@lit/localize';
import type { DisplayNameFault } from '../../signalling/protocol/names.ts';

export function nameFaultWords(fault: DisplayNameFault): string {
  return {
    nameBlank: msg('Nobody could see that name. Add a letter or an emoji.'),
    nameTooLong: msg('That name is too long. Keep it to 16 characters.'),
    nameHasControls: msg('That name has hidden characters in it. Type it afresh.'),
    nameHasTooManyMarks: msg('That name piles too many accents on one letter. Take a few off.'),
  }[fault];
}
