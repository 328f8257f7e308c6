import { msg, str } from '@lit/localize';
import { isHalf, type SofaDevice } from '../../input/sofa-devices.ts';

/** Pads are counted from 1, as their lights count them. */
export function deviceName(device: SofaDevice): string {
  if (isHalf(device)) return device === 'left keys' ? msg('left keys') : msg('right keys');
  return msg(str`pad ${Number(device.slice('pad '.length)) + 1}`);
}
