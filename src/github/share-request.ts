/** Shares one request between all who ask for a key. A failure is forgotten. */
export function shareRequest<T>(known: Map<string, Promise<T>>, key: string, load: () => Promise<T>): Promise<T> {
  const result = known.get(key) ?? load();
  known.set(key, result);
  result.catch(() => known.delete(key));
  return result;
}
