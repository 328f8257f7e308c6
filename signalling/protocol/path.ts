/** The way that a round's packets travel. */
export type Path = 'webrtc' | 'websocket';

/** A binary frame whose first byte is at least this is the link's own; the rest are the round's. */
export const FIRST_LINK_BYTE = 0xf0;
