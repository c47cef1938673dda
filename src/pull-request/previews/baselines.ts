import type { SiteLocation } from "../../preview/capture-request.js";
import { isProduction, locatePreviews, siteUrl } from "../../preview/locate/locate.js";
import type { PullContext } from "../context.js";
import { mergeBaseOf } from "../context.js";
import type { Facts } from "../facts.js";
import type { Browsing } from "../host.js";

// A baseline is the site without the pull request's changes. This file chooses it, so that faults that the site already
// had do not block the pull request.

/**
 * Lists the URLs of the base's deployments: the merge base's first, then production's. In a monorepo it prefers those
 * of the same project as the preview.
 */
async function deployedBases(context: PullContext, { pull }: Facts, name: string): Promise<string[]> {
  const { github } = context.host;
  const sha = await mergeBaseOf(context, pull);
  const [deployments, checks, ...productions] = await Promise.all([
    github.listDeployments({ sha }),
    github.listChecks(sha),
    ...[`Production – ${name}`, "Production", "production"].map((environment) =>
      github.listDeployments({ environment }),
    ),
  ]);
  const sameKind = locatePreviews({ sha, deployments, checks, statuses: [], comments: [], isRecent: () => false });
  const live = deployments.filter((deployment) => isProduction(deployment) && deployment.state === "success");
  const ofProject = live.filter(({ environment }) => live.length === 1 || environment.endsWith(` ${name}`));
  const production = productions.flat().find(({ state }) => state === "success");
  const urls = [sameKind.find((each) => each.name === name)?.url, ofProject[0]?.url, production?.url];
  return [...new Set(urls.flatMap((url) => siteUrl(url) ?? []))];
}

/** Lists the baselines to try, best first. A configured baseline is the only choice, and the round fails without it. */
export async function baselinesOf(
  context: PullContext,
  facts: Facts,
  browsing: Browsing,
  name: string,
): Promise<{ candidates: SiteLocation[]; isConfigured: boolean }> {
  const configured = browsing.baseline ?? facts.config.preview.baselineUrl;
  const locations = configured ? [configured] : await deployedBases(context, facts, name);
  const candidates = locations.map((location) => ({
    location,
    headers: browsing.baselineHeadersFor(location),
    storageState: browsing.storageStateFor?.(location),
  }));
  return { candidates, isConfigured: configured !== undefined };
}
