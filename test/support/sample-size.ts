/** How much of a long seeded run to do: `full` under `npm run test:long`, and `quick` otherwise. */
export function sampleSize(quick: number, full: number): number {
  return process.env.LONG_RUN === '1' ? full : quick;
}
