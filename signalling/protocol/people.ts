// What a person can choose, besides a name. The protocol carries indexes, and a page draws them.

/** As many as a party has seats, so that no two players share one. */
export const COLOUR_COUNT = 16;
export const FACE_COUNT = 16;

export const EMOTES = ['clap', 'laugh', 'wow', 'sad', 'fire', 'heart'] as const;
export type Emote = (typeof EMOTES)[number];

/** How a person or a bot is shown. */
export interface Identity {
  /** The handle, which matches the name pattern and stands in URLs. */
  readonly name: string;
  readonly displayName: string;
  readonly face: number;
}
