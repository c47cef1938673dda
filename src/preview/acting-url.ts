const READING_METHODS = ["GET", "HEAD", "OPTIONS"];
const ACTS =
  /(^|[/?&=_.#-])((log|sign)[-_]?(out|off)|delete|destroy|remove|unsubscribe|revoke|deactivate|add[-_]to[-_]cart)($|[/?&=.#])/i;

/** Some sites change data on a plain GET. Only its address gives such a link away. */
export function mayAct(url: URL): boolean {
  return ACTS.test(url.pathname + url.search + url.hash);
}

export function mayChangeData(method: string, url: URL): boolean {
  return !READING_METHODS.includes(method.toUpperCase()) || mayAct(url);
}
