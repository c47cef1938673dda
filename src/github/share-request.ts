/** Shares one request among all callers that ask for a key. A failed request is forgotten, so it can be tried again. */
export function shareRequest<T>(known: Map<string, Promise<T>>, key: string, load: () => Promise<T>): Promise<T> {
  const result = known.get(key) ?? load();
  known.set(key, result);
  result.catch(() => known.delete(key));
  return result;
}
