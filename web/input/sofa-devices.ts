// What one of several people at a screen can play on: a gamepad, or half of the keyboard.

import { CONTROLS, type Bindings } from './bindings.ts';

export type Pad = `pad ${number}`;
export const HALVES = ['left keys', 'right keys'] as const;
export type Half = (typeof HALVES)[number];
export type SofaDevice = Pad | Half;

/** These two have a bump on every keyboard. */
export const JOIN_KEYS: Readonly<Record<Half, string>> = {
  'left keys': 'KeyF',
  'right keys': 'KeyJ',
};

/** X, Y and Start: no menu uses them, so a pad that only works the menus never joins. */
export const JOIN_BUTTONS: readonly string[] = ['Button2', 'Button3', 'Button9'];

export const NO_KEYS = Object.fromEntries(
  CONTROLS.map((control): [string, readonly string[]] => [control, []]),
) as Bindings;

/** Shift is left out: five presses of it bring up a dialog of Windows. */
export const HALF_KEYS: Readonly<Record<Half, Bindings>> = {
  'left keys': {
    ...NO_KEYS,
    left: ['KeyA'],
    right: ['KeyD'],
    softDrop: ['KeyS'],
    hardDrop: ['Space'],
    turnRight: ['KeyW'],
    turnLeft: ['KeyQ'],
    turnHalf: ['KeyX'],
    hold: ['KeyE'],
    paddleUp: ['KeyR'],
    paddleDown: ['KeyF'],
    nextTarget: ['KeyT'],
  },
  'right keys': {
    ...NO_KEYS,
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    softDrop: ['ArrowDown'],
    hardDrop: ['Slash', 'Numpad0'],
    turnRight: ['ArrowUp'],
    turnLeft: ['Period'],
    turnHalf: ['Semicolon'],
    hold: ['Comma'],
    paddleUp: ['KeyO'],
    paddleDown: ['KeyL'],
    nextTarget: ['KeyK'],
    pause: ['KeyP'],
    mute: ['KeyM'],
  },
};

export function isHalf(device: string): device is Half {
  return device in HALF_KEYS;
}
