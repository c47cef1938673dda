import type { PageProbe, SiteProbe } from "../probe.js";
import { deadLink } from "./dead-link.js";
import { formStructure } from "./form-structure/probe.js";
import { imageText } from "./image-text.js";
import { layoutShift } from "./layout-shift.js";
import { linkAffordance } from "./link-affordance.js";
import { linkText } from "./link-text.js";
import { pageError } from "./page-error.js";
import { pageTitle } from "./page-title.js";
import { preselectedConsent } from "./preselected-consent.js";
import { primaryAction } from "./primary-action.js";
import { readability } from "./readability.js";
import { semantics } from "./semantics/probe.js";
import { targetSize } from "./target-size.js";

// These are bundled into the page as well as read in Node, so they import nothing of Node's and touch the DOM only
// inside their functions.

export const PAGE_PROBES: PageProbe[] = [
  formStructure,
  imageText,
  layoutShift,
  linkAffordance,
  linkText,
  preselectedConsent,
  primaryAction,
  readability,
  semantics,
  targetSize,
];

export const SITE_PROBES: SiteProbe[] = [deadLink, pageError, pageTitle];
