import type { DrivenProbe } from "../probe.js";
import { contextChange } from "./context-change.js";
import { deadLinkClick } from "./dead-link-click.js";
import { dialogFocus } from "./dialog-focus.js";
import { focusNotVisible } from "./focus-not-visible.js";
import { focusOrder } from "./focus-order.js";
import { horizontalOverflow } from "./horizontal-overflow.js";
import { hoverOnlyContent } from "./hover-only-content.js";
import { keyboardTrap } from "./keyboard-trap.js";
import { motion } from "./motion.js";
import { mouseOnlyControl } from "./mouse-only-control.js";
import { textClippedOnZoom } from "./text-clipped-on-zoom.js";

/** In running order. Those that tend to change the page come last, since each change costs the next one a reload. */
export const DRIVEN_PROBES: DrivenProbe[] = [
  horizontalOverflow,
  textClippedOnZoom,
  motion,
  focusOrder,
  focusNotVisible,
  contextChange,
  keyboardTrap,
  hoverOnlyContent,
  mouseOnlyControl,
  dialogFocus,
  deadLinkClick,
];
