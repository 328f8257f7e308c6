/** What a player can bind. */
export const CONTROLS = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'turnRight',
  'turnLeft',
  'turnHalf',
  'hold',
  'paddleUp',
  'paddleDown',
  'nextTarget',
  'pause',
  'restart',
  'mute',
] as const;
export type Control = (typeof CONTROLS)[number];

/** For each control, its physical keys (`KeyboardEvent.code`) or its gamepad inputs. */
export type Bindings = Readonly<Record<Control, readonly string[]>>;

export const BINDINGS_PER_CONTROL = 4;

const arrows: Bindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  turnRight: ['ArrowUp', 'KeyX'],
  turnLeft: ['KeyZ'],
  turnHalf: ['KeyA'],
  hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  paddleUp: ['KeyW'],
  paddleDown: ['KeyS'],
  nextTarget: ['KeyT'],
  pause: ['KeyP'],
  restart: ['KeyR'],
  mute: ['KeyM'],
};

const wasd: Bindings = {
  ...arrows,
  left: ['KeyA'],
  right: ['KeyD'],
  softDrop: ['KeyS'],
  hardDrop: ['KeyW'],
  turnRight: ['ArrowRight'],
  turnLeft: ['ArrowLeft'],
  turnHalf: ['KeyQ'],
  hold: ['KeyE'],
  paddleUp: ['ArrowUp'],
  paddleDown: ['ArrowDown'],
};

export const KEY_PRESETS = { arrows, wasd } as const;

/** Numbered as in the browser's standard gamepad mapping. */
export const DEFAULT_PAD: Bindings = {
  left: ['Button14', 'Axis0-'],
  right: ['Button15', 'Axis0+'],
  softDrop: ['Button13', 'Axis1+'],
  hardDrop: ['Button12'],
  turnRight: ['Button1'],
  turnLeft: ['Button0'],
  turnHalf: ['Button3'],
  hold: ['Button4', 'Button5'],
  paddleUp: ['Button6', 'Axis3-'],
  paddleDown: ['Button7', 'Axis3+'],
  nextTarget: ['Button2'],
  pause: ['Button9'],
  restart: ['Button8'],
  mute: [],
};

/** Escape, Enter and Tab work the screens, and the others belong to the browser's shortcuts. */
export function isReservedKey(code: string): boolean {
  return /^(Escape|(Numpad)?Enter|Tab|(Control|Alt|Meta|OS)(Left|Right)|F\d+)$/.test(code);
}

/** More than one is a conflict, in which only the first is played. */
export function controlsBoundTo(bindings: Bindings, input: string): Control[] {
  return CONTROLS.filter((control) => bindings[control].includes(input));
}
