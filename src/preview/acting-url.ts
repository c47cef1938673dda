// Decides which requests could change data on the site under review. A review must leave the site as it found it.

const READING_METHODS = ["GET", "HEAD", "OPTIONS"];
const ACTS =
  /(^|[/?&=_.#-])((log|sign)[-_]?(out|off)|delete|destroy|remove|unsubscribe|revoke|deactivate|add[-_]to[-_]cart)($|[/?&=.#])/i;

/**
 * Whether the URL looks like an action, such as signing out or deleting. Some sites change data on a plain GET, and the
 * URL is the only sign of it.
 */
export function mayAct(url: URL): boolean {
  return ACTS.test(url.pathname + url.search + url.hash);
}

export function mayChangeData(method: string, url: URL): boolean {
  return !READING_METHODS.includes(method.toUpperCase()) || mayAct(url);
}
