import type { Standards } from "../findings/design-review.js";
import { fenced } from "../model/fence.js";
import type { Block } from "../model/model.js";
import { clip } from "../text/clip.js";
import { maskSecrets } from "../text/secrets.js";
import type { ContextFile, ContextPack } from "./context/pack.js";
import type { DocumentRequest } from "./request.js";
import { visibleText } from "./visible.js";

/** GitHub's own limit for a description is 65,536. */
const MAX_DESCRIPTION = 70_000;

/** What people asked for and decided: the same for reviewers and writers. */
export type Intent = Pick<DocumentRequest, "source" | "title" | "decisions" | "answers"> & { description?: string };

/** One block of prompt, from the parts that are present. */
export function blockOf(...parts: (string | false | undefined)[]): Block[] {
  const text = parts.filter(Boolean).join("\n\n");
  return text ? [{ type: "text", text }] : [];
}

/** Untrusted text for a prompt, or nothing where it is empty. */
export function data(label: string, text = ""): string | undefined {
  return text.trim() ? fenced(maskSecrets(label), maskSecrets(text)) : undefined;
}

export function records(label: string, items: readonly object[]): string | undefined {
  const masked = (_: string, value: unknown): unknown => (typeof value === "string" ? maskSecrets(value) : value);
  return items.length > 0 ? fenced(label, items.map((item) => JSON.stringify(item, masked)).join("\n")) : undefined;
}

export function fileData(kind: string, { path, text, cut }: ContextFile): string | undefined {
  return data(`${kind}: ${path}${cut ? " (only its start)" : ""}`, text);
}

export function repositoryMaterial(pack: ContextPack, standards?: Standards): Block[] {
  return blockOf(
    ...pack.standards.map((file) => fileData("standard", file)),
    pack.standards.length === 0 && "This repository states no standards.",
    records("binding rules of those standards", standards?.rules ?? []),
    data("file tree", pack.tree),
    ...pack.cited.map((file) => fileData("cited file", file)),
  );
}

export function intentMaterial({ source, title, description = "", decisions = [], answers = [] }: Intent): Block[] {
  return blockOf(
    source?.text !== undefined && data(`primary source ${source.name}`.trim(), visibleText(source.text)),
    source?.kind === "none" && "A person has said that this design has no primary source.",
    source?.kind === "url" && source.text === undefined && data("address of the primary source, not read", source.name),
    data("pull request title", title && visibleText(title)),
    data("pull request description", clip(visibleText(description), MAX_DESCRIPTION)),
    data("recorded decisions", decisions.join("\n")),
    records("answered questions", answers),
  );
}
