// The pieces of Markdown layout that the reports share. They escape nothing, so their callers must.
import { clipBytes } from "../text/clip.js";
import { counted } from "../text/counted.js";

/** Joins blocks of Markdown, leaving out the empty ones. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join("\n");
}

/** A collapsible section, or an empty string if there is no content. `title` is HTML. */
export function folded(title: string, content: string, open = false): string {
  return content && `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${content}\n\n</details>`;
}

/** The first `limit` items of a ranked list, and a count of the rest. */
export function listed(items: readonly string[], limit: number, marker: "-" | "1." = "-"): string {
  const lines = items.slice(0, limit).map((item, index) => {
    const lead = marker === "-" ? "- " : `${index + 1}. `;
    return lead + item.replaceAll("\n", `\n${" ".repeat(lead.length)}`);
  });
  const left = items.length - lines.length;
  return paragraphs(
    lines.join("\n"),
    left > 0 && `${counted(left, "more is", "more are")} left out for space; \`design-gate review --pr\` prints all.`,
  );
}

/**
 * Renders with a lower and lower limit on the length of lists until the text fits. The text is cut only if it is still
 * too long with no list items at all.
 */
export function fitted(maxBytes: number, render: (limit: number) => string): string {
  for (const limit of [100, 50, 30, 20, 10, 5, 3, 1]) {
    const text = render(limit);
    if (Buffer.byteLength(text) <= maxBytes) return text;
  }
  return clipBytes(render(0), maxBytes);
}
