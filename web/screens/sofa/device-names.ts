import { isHalf, type SofaDevice } from '../../input/sofa-devices.ts';

/** Pads are counted from 1, as their lights count them. */
export function deviceName(device: SofaDevice): string {
  return isHalf(device) ? device : `pad ${Number(device.slice('pad '.length)) + 1}`;
}
