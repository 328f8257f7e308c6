import { encode } from 'uqr';
import { fail } from './context.ts';

/** Enough for any invite link, and short enough to cost no frame. */
const MAX_BYTES = 150;

/** The code's rows with their quiet border: `#` is dark. */
export function qrCode(text: string): { readonly rows: readonly string[] } {
  if (!text || Buffer.byteLength(text) > MAX_BYTES) fail('bad_qr_text', { limit: MAX_BYTES });
  const { data } = encode(text, { border: 2 });
  return { rows: data.map((row) => row.map((isDark) => (isDark ? '#' : '.')).join('')) };
}
