import * as v from 'valibot';

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Names the field and the fault, without echoing much of what a stranger sent. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = (v.getDotPath(issue) ?? 'data').slice(0, 40);
  const fault =
    issue.input === undefined ? 'is missing' : `is wrong (${issue.message.slice(0, 160)})`;
  return `"${field}" ${fault}`;
}
