import { droppedOnPhone, droppedOnTv } from './dropped-frames.ts';
import { invite } from './invite.ts';
import { keys } from './keys.ts';
import { mainThreadInDuel, mainThreadInParty } from './main-thread.ts';
import { script } from './script.ts';

export const PAGE_PARTS = {
  'page:keys': keys,
  'page:phone': droppedOnPhone,
  'page:tv': droppedOnTv,
  'page:duel': mainThreadInDuel,
  'page:party': mainThreadInParty,
  'page:script': script,
  'page:invite': invite,
};
