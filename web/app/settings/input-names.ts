const DIGITS = Array.from('0123456789');
const SIDES = ['Left', 'Right'];
const prefixed = (prefix: string, ends: readonly string[]): string[] =>
  ends.map((end) => prefix + end);

/** Values of `KeyboardEvent.code`. */
const KEYS = [
  ...prefixed('Key', Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ')),
  ...prefixed('Digit', DIGITS),
  ...prefixed('Numpad', DIGITS),
  ...prefixed(
    'Numpad',
    'Add Subtract Multiply Divide Decimal Comma Equal Enter Clear ParenLeft ParenRight'.split(' '),
  ),
  ...prefixed('Arrow', [...SIDES, 'Up', 'Down']),
  ...['Shift', 'Control', 'Alt', 'Meta', 'Bracket'].flatMap((key) => prefixed(key, SIDES)),
  ...`Space Backquote Minus Equal Backslash Semicolon Quote Comma Period Slash IntlBackslash IntlRo
    IntlYen Backspace CapsLock ContextMenu Insert Delete Home End PageUp PageDown NumLock ScrollLock
    Pause PrintScreen Help Convert NonConvert KanaMode Escape Enter Tab Fn Eject Power Sleep WakeUp
    Select Undo Cut Copy Paste Find Open Again Props Unidentified`.split(/\s+/),
];
/** Keyboards differ in their extra keys, so those are known by their families. */
const EXTRA_KEY = /^(Audio|Browser|Lang|Launch|Media|Volume|F(?=\d))[A-Z\d][A-Za-z\d]*$/;

/** The name by which the page knows a key or a pad's input, given in any case. Null if none has it. */
export function inputNamed(device: 'keys' | 'pad', typed: string): string | null {
  const lower = typed.trim().toLowerCase();
  if (device === 'pad') {
    return /^(button\d+|axis\d+[+-])$/.test(lower)
      ? lower.charAt(0).toUpperCase() + lower.slice(1)
      : null;
  }
  return KEYS.find((key) => key.toLowerCase() === lower) ?? (EXTRA_KEY.test(typed) ? typed : null);
}
