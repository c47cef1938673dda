// Reads the text of elements as they are at this moment. The text in the snapshot is in `PageNode`.

export function collapseSpace(text: string | null | undefined): string {
  return (text ?? "").replace(/\s+/g, " ").trim();
}

/** Includes hidden text. Of a shadow root only the last child is read, since style elements usually come before it. */
export function textOf(element: Element): string {
  return collapseSpace(`${element.shadowRoot?.lastElementChild?.textContent ?? ""} ${element.textContent}`);
}

/** Joins a control's text and its naming attributes, so that a pattern can guess what the control is for. */
export function controlWords(element: Element): string {
  const named = ["aria-label", "title", "alt", "value"].map((name) => element.getAttribute(name) ?? "");
  return [textOf(element).slice(0, 80), ...named].join(" ").trim();
}

/** Names an element briefly for a finding's detail, such as `"Save"` or `<input>`. */
export function shortName(element: Element): string {
  const [name] = [element.getAttribute("aria-label"), textOf(element), element.getAttribute("name")].filter(Boolean);
  return name ? `"${name.slice(0, 40)}"` : `<${element.localName}>`;
}
