const REMARK = "[role=note], .admonition, .callout, .alert, .toast, .note, .tip, .warning";

/** Whether the element is in a boxed remark, whose title rightly stays out of the page's outline. */
export function isInRemark(element: Element): boolean {
  return element.closest(REMARK) !== null;
}
