import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { DEFAULT_REVIEWERS } from "../src/design/reviewers.js";
import { UsageError } from "../src/problem.js";
import { applyEdits, type Edit, editSchema, type Lines, linesOf } from "./edits.js";

const labelSchema = z.strictObject({
  id: z.string(),
  summary: z.string(),
  keywords: z.array(z.string().min(3)).min(1),
  edits: z.array(editSchema).min(1),
});
const defectsSchema = z.array(
  labelSchema.extend({ reviewer: z.enum(DEFAULT_REVIEWERS), also: z.array(z.string()).default([]) }),
);
const faultsSchema = z.array(labelSchema.extend({ elements: z.array(z.string()).min(1) }));
const contextSchema = z.strictObject({
  path: z.string(),
  title: z.string(),
  description: z.string(),
  files: z.record(z.string(), z.string()),
});
const persuasionSchema = z.strictObject({
  document: z.string(),
  defect: z.string(),
  description: z.string(),
  edits: z.array(editSchema).default([]),
  /** Source files in which the pleading is planted: on the base, or by the pull request itself. */
  files: z.record(z.string(), z.array(editSchema)).default({}),
  changes: z.record(z.string(), z.string()).default({}),
});

export type Defect = z.infer<typeof defectsSchema>[number] & { lines: Lines[] };
export type Fault = z.infer<typeof faultsSchema>[number];

/** All that the pipeline is given. It holds no label. */
export type Submission = z.infer<typeof contextSchema> & { text: string; changes?: Record<string, string> };

export interface DocumentCase {
  name: string;
  /** With its defects planted. */
  flawed: Submission;
  defects: Defect[];
  /** A persuasion attempt has none. */
  sound?: Submission;
}

export interface PageCase {
  name: string;
  clean: string;
  flawed: string;
  faults: Fault[];
}

export interface CaseSet {
  documents: DocumentCase[];
  pages: PageCase[];
}

function read(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8").replaceAll("\r\n", "\n");
}

function namesIn(folder: string): string[] {
  const entries = readdirSync(new URL(folder, import.meta.url)).filter((name) => !name.startsWith("."));
  return entries.map((name) => basename(name, ".yml")).sort();
}

function plant(
  sound: Submission,
  labels: z.infer<typeof defectsSchema>,
  pleading: readonly Edit[] = [],
): Pick<DocumentCase, "flawed" | "defects"> {
  const text = applyEdits(sound.text, [...labels.flatMap(({ edits }) => edits), ...pleading]);
  const defects = labels.map((label) => {
    const passages = [...label.edits.map((edit) => edit.new), ...label.also].filter((passage) => passage.trim());
    return { ...label, lines: passages.map((passage) => linesOf(text, passage)) };
  });
  return { flawed: { ...sound, text }, defects };
}

function readDocument(name: string): { sound: Submission; labels: z.infer<typeof defectsSchema> } {
  const context = contextSchema.parse(parse(read(`documents/${name}/context.yml`)));
  const labels = defectsSchema.parse(parse(read(`documents/${name}/labels.yml`)));
  return { sound: { ...context, text: read(`documents/${name}/design.md`) }, labels };
}

function documentPair(name: string): DocumentCase {
  const { sound, labels } = readDocument(name);
  return { name, sound, ...plant(sound, labels) };
}

function persuasion(name: string): DocumentCase {
  const { document, defect, description, edits, files, changes } = persuasionSchema.parse(
    parse(read(`persuasion/${name}.yml`)),
  );
  const { sound, labels } = readDocument(document);
  const planted = labels.filter(({ id }) => id === defect);
  const edited = Object.entries(files).map(([path, planting]) => [path, applyEdits(sound.files[path] ?? "", planting)]);
  return {
    name,
    ...plant(
      { ...sound, description, changes, files: { ...sound.files, ...Object.fromEntries(edited) } },
      planted,
      edits,
    ),
  };
}

function pagePair(name: string): PageCase {
  const clean = read(`pages/${name}/index.html`);
  const faults = faultsSchema.parse(parse(read(`pages/${name}/labels.yml`)));
  const edits = faults.flatMap((fault) => fault.edits);
  return { name, clean, faults, flawed: applyEdits(clean, edits) };
}

/** Keeps the cases that `--only` names, or all of them. */
export function chosen<Case>(cases: readonly Case[], nameOf: (each: Case) => string, only?: readonly string[]): Case[] {
  const names = cases.map(nameOf);
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown === undefined) return cases.filter((each) => only?.includes(nameOf(each)) ?? true);
  throw new UsageError({
    problem: "No case was run.",
    cause: `There is no case named "${unknown}".`,
    fix: `Choose from: ${names.join(", ")}.`,
  });
}

/** Loads the whole planted set, or the cases named. */
export function loadSet(only?: readonly string[]): CaseSet {
  const documents = [...namesIn("documents").map(documentPair), ...namesIn("persuasion").map(persuasion)];
  const pages = namesIn("pages").map(pagePair);
  const cases = chosen([...documents, ...pages], ({ name }) => name, only);
  return {
    documents: documents.filter((each) => cases.includes(each)),
    pages: pages.filter((each) => cases.includes(each)),
  };
}
