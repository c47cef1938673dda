import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Journeys } from "../../../preview/capture-request.js";
import { isSameOrigin, type JourneySecret, mayReceiveSecrets, parseSecret } from "../../../preview/credentials.js";
import { loadJourneys, readJourney } from "../../../preview/journeys/read.js";
import { UsageError } from "../../../problem.js";
import type { LocalRepository } from "../../../repository/local.js";
import type { Cli } from "../cli.js";
import type { PanelOptions } from "./options.js";

/** The person names each variable, so that a journey in a cloned repository cannot read the environment. */
function secretOf(typed: string, { env }: Cli): Pick<JourneySecret, "name" | "value"> {
  const value = /^[a-z_]\w*$/i.test(typed) ? env[typed] : undefined;
  const secret = value ? { name: typed, value } : parseSecret(typed);
  if (secret) return secret;
  throw new UsageError({
    problem: "A journey's secret was not understood.",
    // What was typed may be the secret itself.
    cause: "It is neither the name of an environment variable that is set, nor a name, an equals sign and a value.",
    fix: "Export the variable and write --journey-secret NAME.",
  });
}

/** `named` are the sites that the person gave. A baseline from the repository's config is not among them. */
export async function journeysOf(
  cli: Cli,
  repository: LocalRepository,
  options: PanelOptions,
  named: string[],
): Promise<Journeys> {
  const hosts = options.previewHost ?? [];
  const mayGoTo = (location: string): boolean =>
    named.some((own) => isSameOrigin(own, location)) || mayReceiveSecrets(hosts, location);
  const secrets = (options.journeySecret ?? []).map((typed) => ({ ...secretOf(typed, cli), mayGoTo }));
  const paths = new Map(options.journey?.map((file) => [resolve(cli.cwd, file), file]));
  const given = [...paths].map(([path, file]) => readJourney(file, () => readFile(path).catch(() => undefined)));
  // `--routes` asks for those routes and nothing else.
  const found = options.routes ? [] : await loadJourneys(repository);
  const others = found.filter(({ file }) => !paths.has(resolve(repository.root, file)));
  return { files: [...others, ...(await Promise.all(given))], secrets, hosts };
}
