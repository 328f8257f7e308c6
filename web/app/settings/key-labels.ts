import { msg } from '@lit/localize';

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

/** The standard mapping's names, by number. */
const BUTTON_NAMES = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,Pad ↑,Pad ↓,Pad ←,Pad →'.split(',');
const AXIS_NAMES = 'L ←,L →,L ↑,L ↓,R ←,R →,R ↑,R ↓'.split(',');

function padLabel(input: string): string {
  const [, kind, index, sign] = /^(Button|Axis)(\d+)([+-]?)$/.exec(input) ?? [];
  return (
    (kind === 'Button'
      ? BUTTON_NAMES[Number(index)]
      : AXIS_NAMES[Number(index) * 2 + Number(sign === '+')]) ?? input
  );
}

/** For a key's code, or for a pad's input as the bindings name it. */
export function keyLabel(layout: KeyLayout, code: string): string {
  if (/^(Button|Axis)/.test(code)) return padLabel(code);
  if (code === 'Space') return msg('Space');
  return (
    layout[code] ?? US_LABELS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ')
  );
}
