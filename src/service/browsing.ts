import pLimit from "p-limit";
import type { Confinement } from "../preview/capture-request.js";
import { mayReceiveSecrets } from "../preview/credentials.js";
import type { Browsing } from "../pull-request/host.js";
import type { RepositoryRef } from "./job.js";

/** A header that the operator set. It is sent only to a matching host, and only for one repository's pull requests. */
export interface Credential {
  /** The repository is written as `owner/name`, in lower case. */
  repository: string;
  host: string;
  header: [name: string, value: string];
}

/** A journey's secret that the operator set, under the same rule as a header. */
export interface HostedSecret extends Pick<Credential, "repository" | "host"> {
  name: string;
  value: string;
}

export interface BrowserSettings {
  env: Browsing["env"];
  atOnce: number;
  confinement: Confinement;
  credentials: Credential[];
  journeySecrets?: HostedSecret[];
}

/**
 * Gives each repository its browser settings, with its own headers and secrets alone. All repositories share one limit on how many
 * browsers run at once.
 */
export function browsingFor(settings: BrowserSettings): (repositoryRef: RepositoryRef) => Omit<Browsing, "out"> {
  const { env, confinement, credentials, journeySecrets: allSecrets = [] } = settings;
  const inTurn = pLimit(settings.atOnce);
  return ({ owner, repo }) => {
    const isOwn = ({ repository }: { repository: string }): boolean => repository === `${owner}/${repo}`.toLowerCase();
    const [own, secrets] = [credentials.filter(isOwn), allSecrets.filter(isOwn)];
    const journeySecrets = secrets.map(({ name, value }) => {
      const hosts = secrets.filter((each) => each.name === name && each.value === value).map(({ host }) => host);
      return { name, value, mayGoTo: (url: string) => mayReceiveSecrets(hosts, url) };
    });
    const previewHosts = [...new Set([...own, ...secrets].map(({ host }) => host))];
    function headersFor(url: string): Record<string, string> | undefined {
      const headers = own.filter(({ host }) => mayReceiveSecrets([host], url)).map(({ header }) => header);
      return headers.length > 0 ? Object.fromEntries(headers) : undefined;
    }
    return { env, confinement, inTurn, headersFor, baselineHeadersFor: headersFor, journeySecrets, previewHosts };
  };
}
