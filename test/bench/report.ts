export interface Row {
  figure: string;
  measured: string;
  baseline?: string;
  target?: string;
  holds?: boolean;
}

export function report({ figure, measured, baseline = '', target = '', holds }: Row): void {
  const verdict = holds === undefined ? '' : holds ? 'holds' : 'MISSED';
  console.log(`| ${[figure, measured, baseline, target, verdict].join(' | ')} |`);
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor((values.length * percent) / 100))
  ];
}
