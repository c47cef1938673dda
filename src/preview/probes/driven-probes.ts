import type { DrivenProbe } from "../probe.js";
import { horizontalOverflow } from "./horizontal-overflow.js";

/** In running order. Those that tend to change the page come last, since each change costs the next one a reload. */
export const DRIVEN_PROBES: DrivenProbe[] = [horizontalOverflow];
