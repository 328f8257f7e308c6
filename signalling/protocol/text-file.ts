/** Reads a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeTextFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const wide = isLittleEndian ? 'utf-16le' : 'utf-16be';
  return new TextDecoder(isLittleEndian || isBigEndian ? wide : 'utf-8').decode(bytes);
}
