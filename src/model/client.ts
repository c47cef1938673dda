/** Retries are ours, an SDK's log could hold prompts, and a redirect would take a prompt to another origin. */
export const CLIENT_OPTIONS = { maxRetries: 0, logLevel: "off", fetchOptions: { redirect: "error" } } as const;

/** The SDKs add headers from the process's `*_CUSTOM_HEADERS` variable, and have no option against it. */
export function withoutAmbientHeaders<Client extends object>(client: Client): Client {
  Reflect.deleteProperty(Reflect.get(client, "_options") as object, "defaultHeaders");
  return client;
}
