import pLimit from "p-limit";
import type { Confinement } from "../preview/capture-request.js";
import { mayReceiveSecrets } from "../preview/credentials.js";
import type { Browsing } from "../pull-request/host.js";
import type { Place } from "./job.js";

/** One of the operator's headers. It goes only to a matching host, and only for this repository's pull requests. */
export interface Credential {
  /** `owner/name`, in lower case. */
  repository: string;
  host: string;
  header: [name: string, value: string];
}

export interface BrowserSettings {
  env: Browsing["env"];
  atOnce: number;
  confinement: Confinement;
  credentials: Credential[];
}

export function browsingFor(settings: BrowserSettings): (place: Place) => Omit<Browsing, "out"> {
  const { env, confinement, credentials } = settings;
  const inTurn = pLimit(settings.atOnce);
  return ({ owner, repo }) => {
    const own = credentials.filter(({ repository }) => repository === `${owner}/${repo}`.toLowerCase());
    function headersFor(url: string): Record<string, string> | undefined {
      const headers = own.filter(({ host }) => mayReceiveSecrets([host], url)).map(({ header }) => header);
      return headers.length > 0 ? Object.fromEntries(headers) : undefined;
    }
    return { env, confinement, inTurn, headersFor, baselineHeadersFor: headersFor };
  };
}
