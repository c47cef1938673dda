export function collapseSpace(text: string | null | undefined): string {
  return (text ?? "").replace(/\s+/g, " ").trim();
}

export function textOf(element: Element): string {
  return collapseSpace(`${element.shadowRoot?.lastElementChild?.textContent ?? ""} ${element.textContent}`);
}

/** All that a control is called, for telling what it is for. */
export function wordsOf(element: Element): string {
  const named = ["aria-label", "title", "alt", "value"].map((name) => element.getAttribute(name) ?? "");
  return [textOf(element).slice(0, 80), ...named].join(" ").trim();
}

/** A short way to name an element in a sentence. */
export function called(element: Element): string {
  const [name] = [element.getAttribute("aria-label"), textOf(element), element.getAttribute("name")].filter(Boolean);
  return name ? `"${name.slice(0, 40)}"` : `<${element.localName}>`;
}
