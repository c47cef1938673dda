// Reports links to a fragment that names nothing, on a page whose script watches the history. Only following such a
// link shows whether a router draws something for it. On other pages, the static probe of this rule decides.

import type { DrivenProbe } from "../../probe.js";
import { deadLink } from "../../static/dead-link.js";

export const deadFragment: DrivenProbe<"noFragment"> = {
  rule: deadLink.rule,
  owner: deadLink.owner,
  viewports: "once",
  startsAnywhere: true,
  faults: { noFragment: deadLink.faults.noFragment },
  run: ({ call }) => call("findUnroutedFragments"),
};
