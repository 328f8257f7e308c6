/** What is printed on physical keys, by their codes, where the browser has told. */
export type KeyLayout = Readonly<Record<string, string | undefined>>;

/** Labels by code until the browser tells better. Other codes read well enough as they are. */
const US_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

export function keyLabel(layout: KeyLayout, code: string): string {
  return (
    layout[code] ?? US_LABELS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ')
  );
}
