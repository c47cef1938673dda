import type { Dispatcher } from "undici";
import type { Environment } from "../environment.js";
import { proxyChoice } from "../proxy-variables.js";

/** Sends every `fetch` of this process by the proxy variables, which Node ignores. GitHub and the models go that way. */
export async function obeyProxyVariables(env: Environment): Promise<void> {
  if (!Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name))) return;
  const { Agent, Pool, ProxyAgent, setGlobalDispatcher } = await import("undici");
  // The variables are read for each origin, so a malformed one fails only a run that uses the network.
  const factory = (origin: string | URL, options: object): Dispatcher => {
    const { protocol, hostname, port } = new URL(origin);
    const secure = protocol === "https:";
    const proxy = proxyChoice(env)?.({ host: hostname, port: Number(port || (secure ? 443 : 80)) }, secure);
    // Many proxies open tunnels only to port 443, so plain HTTP is forwarded. undici cannot speak to a SOCKS proxy.
    return proxy?.protocol.startsWith("http")
      ? new ProxyAgent({ uri: proxy.href, proxyTunnel: false })
      : new Pool(origin, options);
  };
  setGlobalDispatcher(new Agent({ factory }));
}
