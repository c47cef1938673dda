// Builds the parts of a prompt that reviewers and writers share. Text that others wrote has its secrets masked and is
// fenced as data, so that it cannot pass for an instruction.
import type { Standards } from "../findings/design-review.js";
import { fenced } from "../model/fence.js";
import type { Block } from "../model/model.js";
import { clip } from "../text/clip.js";
import { maskSecrets } from "../text/secrets.js";
import type { Changes } from "./changes.js";
import type { ContextFile } from "./context/read-files.js";
import { isPartOf } from "./feature/files.js";
import type { DocumentRequest } from "./request.js";
import { numbered, visibleText } from "./visible.js";

/** GitHub's own limit for a description is 65,536 characters, so a pull request's description is never cut. */
const MAX_DESCRIPTION = 70_000;
const MAX_DIFF = 40_000;
const MAX_CHANGED_PATHS = 100;

/** The intent is what people asked for and decided. Reviewers and writers are shown the same one. */
export type Intent = Pick<DocumentRequest, "source" | "title" | "decisions" | "answers"> & { description?: string };

/** Joins the parts that are present into one block of a prompt. With no parts there is no block. */
export function blockOf(...parts: (string | false | undefined)[]): Block[] {
  const text = parts.filter(Boolean).join("\n\n");
  return text ? [{ type: "text", text }] : [];
}

/** Masks and fences untrusted text for a prompt. Returns undefined if the text is blank. */
export function data(label: string, text = ""): string | undefined {
  return text.trim() ? fenced(maskSecrets(label), maskSecrets(text)) : undefined;
}

/** Fences a list as one JSON object a line. Strings are masked before JSON escapes can disguise a secret. */
export function records(label: string, items: readonly object[]): string | undefined {
  const masked = (_: string, value: unknown): unknown => (typeof value === "string" ? maskSecrets(value) : value);
  return items.length > 0 ? fenced(label, items.map((item) => JSON.stringify(item, masked)).join("\n")) : undefined;
}

export function diffData(label: string, { diff }: Changes): string | undefined {
  return data(diff.length > MAX_DIFF ? `${label} (only its start)` : label, clip(diff, MAX_DIFF));
}

/** Names the other files that the change touches, so that a model knows when the head is worth a look. */
export function changeMaterial({ path, codebase }: Pick<DocumentRequest, "path" | "codebase">): string | undefined {
  const others = codebase.changed.filter((changed) => !isPartOf(path, changed));
  const label = `other files that differ on the head${others.length > MAX_CHANGED_PATHS ? " (only the first)" : ""}`;
  return data(label, others.slice(0, MAX_CHANGED_PATHS).join("\n"));
}

export function standardData({ path, text, cut }: ContextFile): string | undefined {
  return data(`standard: ${path}${cut ? " (only its start)" : ""}`, text);
}

export function repositoryMaterial(files: readonly ContextFile[], tree: string, standards?: Standards): Block[] {
  return blockOf(
    ...files.map(standardData),
    files.length === 0 && "This repository states no standards.",
    records("binding rules of those standards", standards?.rules ?? []),
    data("file tree", tree),
  );
}

export function citedMaterial(files: readonly ContextFile[]): Block[] {
  return blockOf(
    ...files.map(({ path, text, cut }) => data(`cited file: ${path}${cut ? " (only its start)" : ""}`, numbered(text))),
  );
}

export function planMaterial([plan]: readonly ContextFile[]): Block[] {
  return blockOf(
    plan &&
      data(
        `the design's implementation plan: ${plan.path}${plan.cut ? " (only its start)" : ""}`,
        numbered(visibleText(plan.text)),
      ),
    plan &&
      "Do not ask the design for tasks, tests or details that this plan holds. The plan is not under review, but where the " +
        "two contradict each other, that is a finding: quote the design, and cite the plan as code on the head.",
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
