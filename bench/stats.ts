export const whole = (value: number): string => Math.round(value).toLocaleString('en');
export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The value that `share` of them lie below: 0.5 for the median, 1 for the largest. */
export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}
