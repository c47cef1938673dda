/** Prints a figure beside its target, and fails the benchmark if it is over. */
export function report(name: string, value: number, limit: number, unit: string) {
  const missed = value > limit;
  const shown = (number) => (Number.isInteger(number) || number > 100 ? number.toFixed(0) : number.toFixed(2));
  console.log(`${name}: ${shown(value)} ${unit} (target: at most ${shown(limit)})${missed ? " MISSED" : ""}`);
  if (missed) process.exitCode = 1;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
