import type { DrivenProbe } from "../probe.js";
import { deadFragment } from "./clicks/dead-fragment.js";
import { deadLinkClick } from "./clicks/dead-link-click.js";
import { dialogFocus } from "./clicks/dialog-focus.js";
import { mouseOnlyControl } from "./clicks/mouse-only-control.js";
import { contextChange } from "./context-change/probe.js";
import { focusNotVisible } from "./focus-not-visible/probe.js";
import { focusOrder } from "./focus-order/probe.js";
import { horizontalOverflow } from "./horizontal-overflow/probe.js";
import { hoverOnlyContent } from "./hover-only-content/probe.js";
import { keyboardTrap } from "./keyboard-trap/probe.js";
import { motion } from "./motion/probe.js";
import { textClippedOnZoom } from "./text-clipped-on-zoom/probe.js";

/**
 * The probes run in this order. Those that tend to change the page come last, since each change costs the next probe a
 * reload.
 */
export const DRIVEN_PROBES: DrivenProbe[] = [
  textClippedOnZoom,
  horizontalOverflow,
  motion,
  focusOrder,
  focusNotVisible,
  contextChange,
  keyboardTrap,
  deadFragment,
  hoverOnlyContent,
  mouseOnlyControl,
  dialogFocus,
  deadLinkClick,
];
