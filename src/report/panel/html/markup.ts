import { html } from "../../../text/escape.js";

/** HTML that is already escaped or trusted, and is inserted as it is. */
export interface Markup {
  readonly source: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part === false || part === undefined) return "";
  if (typeof part !== "object") return html(String(part));
  return "source" in part ? part.source : part.map(sourceOf).join("");
}

/** A template that escapes every value in it, unless that value came from another such template. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { source: strings.map((text, index) => text + sourceOf(parts[index])).join("") };
}

/** Escapes text, and turns its `backticks` into `<code>` elements. */
export function inline(text: string): Markup {
  return markup`${text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))}`;
}
