import type { Option } from '../../ui/controls.ts';

/** Both ends belong to it. */
interface Range {
  readonly min: number;
  readonly max: number;
}

export function numbersIn({ min, max }: Range): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function numberOptions(range: Range): Option<number>[] {
  return numbersIn(range).map((number) => [number, `${number}`]);
}
