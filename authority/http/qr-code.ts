import { encode } from 'uqr';
import { fail } from './context.ts';

/** Enough for any invite link, besides its base path, and short enough to cost no frame. */
const MAX_BYTES = 150;

/** The code's rows with their quiet border: `#` is dark. */
export function qrCode(text: string, basePath: string): { readonly rows: readonly string[] } {
  const limit = MAX_BYTES + basePath.length;
  if (!text || Buffer.byteLength(text) > limit) fail('bad_qr_text', { limit });
  const { data } = encode(text, { border: 2 });
  return { rows: data.map((row) => row.map((isDark) => (isDark ? '#' : '.')).join('')) };
}
