import * as v from 'valibot';

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function within({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return wholeNumber(min, max);
}
