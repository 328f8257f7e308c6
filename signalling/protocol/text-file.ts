import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

/** Why a file's bytes are not text. It ends a sentence such as "That file cannot be read: ". */
export interface NotText {
  readonly fault: string;
}

/** Reads a file as UTF-8, or as its byte order mark says. It never guesses at another encoding. */
export function decodeText(bytes: Uint8Array): string | NotText {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
  try {
    const text = decoder.decode(bytes);
    // UTF-16 without its mark can be valid UTF-8, and a `.env` would then seem to set nothing.
    return text.includes('\0')
      ? { fault: 'it holds NUL characters, so it is not UTF-8 text' }
      : text;
  } catch {
    return { fault: `it is not valid ${decoder.encoding.toUpperCase()} text` };
  }
}
