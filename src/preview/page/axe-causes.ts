// One mistake in the markup often breaks several of axe's rules, or one rule at many elements. The report names the
// mistake once, where it has to be corrected.

/** The elements that break each rule, by the rule's id. */
export type Broken = Map<string, Element[]>;

/** Whether another of axe's results already names the cause of this one. */
export function hasReportedCause(rule: string, element: Element, broken: Broken): boolean {
  const breaks = (other: string, test: (each: Element) => boolean): boolean => broken.get(other)?.some(test) ?? false;
  const list = element.parentElement;
  switch (rule) {
    case "listitem":
      return (
        breaks("aria-required-children", (each) => each === list) ||
        broken.get(rule)?.find((each) => each.parentElement === list) !== element
      );
    case "landmark-unique":
      return ["banner", "contentinfo", "main"].some((role) =>
        breaks(`landmark-no-duplicate-${role}`, (each) => each === element),
      );
    case "td-has-header":
      return breaks("empty-table-header", (each) => each.closest("table") === element);
    case "aria-allowed-role":
      return breaks("aria-required-children", (each) => each === element);
    default:
      return false;
  }
}
