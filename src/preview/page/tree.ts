// Walks the rendered tree as it is at this moment, through slots and open shadow roots. A probe that has opened or
// moved something uses these functions, because the snapshot in dom.ts is then out of date.

export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

/** Returns the element and its ancestors, nearest first. */
export function selfAndAncestors(element: Element | undefined): Element[] {
  const line: Element[] = [];
  for (let up = element; up; up = parentOf(up)) line.push(up);
  return line;
}

/** An element counts as inside itself. */
export function isInside(element: Element | undefined, outer: Element): boolean {
  return selfAndAncestors(element).includes(outer);
}

/** Returns the element and its descendants in rendered order. */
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

/** Returns the element that has the focus, or undefined if only the body has it. */
export function focused(): Element | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element && element !== document.body ? element : undefined;
}

/**
 * Returns what is drawn in the element: a slot's assigned nodes, a shadow root's children, or else its own children.
 */
export function renderedChildren(element: Element): Iterable<Node> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
}

/** Returns the document or shadow root in which the element's ids and style sheets apply. */
export function rootOf(element: Element): Document | ShadowRoot {
  return element.getRootNode() as Document | ShadowRoot;
}

/** Returns an entry for each id that the attribute lists, which is null if no element has that id. */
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

/** A mutation of a text node or a shadow root counts as one of the element that holds it. */
export function mutatedElement({ target }: MutationRecord): Element | null {
  if (target instanceof ShadowRoot) return target.host;
  return target instanceof Element ? target : target.parentElement;
}
