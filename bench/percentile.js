/** By nearest rank. */
export function percentile(samples, percent) {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}
