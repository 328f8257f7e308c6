// What can go wrong with an outside bot, in the English that scripts and the log get.

/** Each ends the sentence "Its program …". */
export const BOT_FAULTS = {
  missing: 'could not be started',
  silent: 'did not answer in time',
  exited: 'ended in the middle of the round',
  flooded: 'printed too much',
  unreadable: 'printed something that is not the Tetris Bot Protocol',
  declined: 'declined these rules',
  illegal: 'suggested no legal move',
} as const;
export type BotFault = keyof typeof BOT_FAULTS;

/** What the Tetris Bot Protocol takes for granted. Each ends the sentence "It needs …". */
export const BOT_NEEDS = {
  board: 'a board that is 10 cells wide and at most 40 high',
  kicks: 'the kicks of the Super Rotation System',
  hold: 'hold',
  garbage: 'penalty rows that can be cleared',
} as const;
export type BotNeed = keyof typeof BOT_NEEDS;
