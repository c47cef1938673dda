// Decides what a journey may do on one build: where its addresses lead, where it may write, and which secrets it gets.

import type { CaptureRequest } from "../../capture-request.js";
import { mayReceiveSecrets } from "../../credentials.js";
import { type Journey, withSecrets } from "../../journeys/journey.js";
import type { Build } from "../build.js";
import { urlOf } from "../routes.js";
import type { Role } from "../states/steps.js";
import { sameSite } from "../target/open-target.js";

export interface JourneySite {
  build: Build;
  /** Turns an address of the journey into this build's. */
  rebase(address: string, journey: Journey): string;
  /** Whether the address is the build's own, or on a host that was named for it. */
  reaches(url: URL): boolean;
  mayWrite(url: URL): boolean;
  /** Returns a secret's value, if both this build and the address at which it would be used may have it. */
  secretAt(name: string, url: string): string | undefined;
}

export function journeySite(
  role: Role,
  builds: { preview: Build; baseline?: Build },
  request: CaptureRequest,
): JourneySite {
  const build = builds[role] ?? builds.preview;
  const { hosts = [], secrets = [] } = request.journeys ?? {};
  const { base, target } = build;
  const isOn = ({ base, target }: Build, url: URL): boolean => [base.origin, target.entry.origin].includes(url.origin);
  const isServed = target.root !== undefined && !/^https?:/i.test(target.name);
  const isProtected = (url: URL): boolean =>
    !!builds.baseline && !request.settings.baselineWrites && isOn(builds.baseline, url) && !isOn(builds.preview, url);
  const isReadOnly = role === "baseline" && !isServed && !request.settings.baselineWrites;
  // A folder's address is new in every run, so the host knows it by its path.
  const locationOf = (url: string): string => (isServed && url.startsWith(`${base.origin}/`) ? target.name : url);
  const roots = [builds.preview, builds.baseline].flatMap((each) => each?.base.pathname ?? []);
  return {
    build,
    reaches: (url) => sameSite(url, base) || sameSite(url, target.entry) || mayReceiveSecrets(hosts, url.href),
    // A pattern such as *.vercel.app may match production too, which only the setting opens.
    mayWrite: (url) => !isReadOnly && (isOn(build, url) || (mayReceiveSecrets(hosts, url.href) && !isProtected(url))),
    secretAt(name, url) {
      const places = [target.entry.href, url].map(locationOf);
      return secrets.find((secret) => secret.name === name && places.every(secret.mayGoTo))?.value;
    },
    rebase(address, { steps: [first] }) {
      const recorded = new URL(first?.does === "open" ? withSecrets(first.address, () => "") : "/", base);
      const url = new URL(address, recorded.origin);
      if (!sameSite(url, recorded)) return url.href;
      const [root = "/"] = roots
        .filter((each) => `${url.pathname}/`.startsWith(each))
        .sort((a, b) => b.length - a.length);
      return urlOf(`/${url.pathname.slice(root.length)}${url.search}${url.hash}`, base);
    },
  };
}
