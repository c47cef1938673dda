/** Words a count with its noun, as in "1 blocker" and "2 blockers". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
