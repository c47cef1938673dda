/**
 * Every SDK client gets these options. Retries are off because `withRetries` makes them, logging is off because a log
 * could hold prompts, and redirects are refused because they could take a prompt to another origin.
 */
export const CLIENT_OPTIONS = { maxRetries: 0, logLevel: "off", fetchOptions: { redirect: "error" } } as const;

/**
 * The SDKs add headers from the process's `*_CUSTOM_HEADERS` variable and have no option to prevent that, so this
 * removes the headers from the client's private options.
 */
export function withoutAmbientHeaders<Client extends object>(client: Client): Client {
  Reflect.deleteProperty(Reflect.get(client, "_options") as object, "defaultHeaders");
  return client;
}
