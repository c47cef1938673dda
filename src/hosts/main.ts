// This is the bundle's entry point. Each host is a chunk of its own, so that a run loads only what it uses.
import { obeyProxyVariables } from "./proxy.js";

export async function action(): Promise<void> {
  await obeyProxyVariables(process.env);
  const { runAction } = await import("./action/run.js");
  await runAction();
}

export async function cli(): Promise<void> {
  await obeyProxyVariables(process.env);
  const { runCli } = await import("./cli/run.js");
  process.exitCode = await runCli(process.argv.slice(2));
}
