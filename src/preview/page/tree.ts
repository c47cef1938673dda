// The page as it is now. The shared pass will not do once a probe has opened or moved something.

export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

/** The element and its ancestors, nearest first, across shadow roots. */
export function lineage(element: Element | undefined): Element[] {
  const line: Element[] = [];
  for (let up = element; up; up = parentOf(up)) line.push(up);
  return line;
}

export function isInside(element: Element | undefined, outer: Element): boolean {
  return lineage(element).includes(outer);
}

/** The element and all that is rendered under it, in order. */
export function elementsIn(root: Element, found: Element[] = []): Element[] {
  found.push(root);
  const assigned = root instanceof HTMLSlotElement ? root.assignedElements() : [];
  for (const child of assigned) elementsIn(child, found);
  if (assigned.length > 0) return found;
  for (let child = (root.shadowRoot ?? root).firstElementChild; child; child = child.nextElementSibling) {
    elementsIn(child, found);
  }
  return found;
}

export function focused(): Element | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element && element !== document.body ? element : undefined;
}

export function renderedChildren(element: Element): Iterable<Node> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
}

export function rootOf(element: Element): Document | ShadowRoot {
  return element.getRootNode() as Document | ShadowRoot;
}

export function referencedElements(
  element: Element,
  attribute: "aria-labelledby" | "aria-describedby",
): (Element | null)[] {
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.map((id) => rootOf(element).getElementById(id));
}

export function labelsOf(element: Element): Element[] {
  return [...(Reflect.get(element, "labels") ?? [])];
}

export function mutatedElement({ target }: MutationRecord): Element | null {
  if (target instanceof ShadowRoot) return target.host;
  return target instanceof Element ? target : target.parentElement;
}
