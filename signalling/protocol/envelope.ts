/** A text frame that is JSON of the right outline. Its data is not checked yet. */
export interface Envelope {
  readonly event: string;
  readonly data?: unknown;
}
