/** Names the layout of the packets. A page that speaks another one is told to reload. */
export const STREAM_VERSION = 5;
