import type { DisplayNameFault } from '../../signalling/protocol/names.ts';

export const NAME_FAULT_WORDS: Readonly<Record<DisplayNameFault, string>> = {
  nameBlank: 'Nobody could see that name. Add a letter or an emoji.',
  nameTooLong: 'That name is too long. Keep it to 16 characters.',
  nameHasControls: 'That name has hidden characters in it. Type it afresh.',
  nameHasTooManyMarks: 'That name piles too many accents on one letter. Take a few off.',
};
