import { type BrainstormOptions, PACKET_PARTS } from "../../config/brainstorm-options.js";
import type { Config } from "../../config/schema.js";
import { contextPack } from "../../design/context/pack.js";
import type { ContextFile } from "../../design/context/read-files.js";
import { unchangedCodebase } from "../../lookup/codebase.js";
import type { Block } from "../../model/model.js";
import { UsageError } from "../../problem.js";
import type { Repository } from "../../repository/repository.js";
import { clip } from "../../text/clip.js";
import { type Files, type Material, materialOf, textBlock } from "./material.js";

const LABELS: Record<(typeof PACKET_PARTS)[number], string> = {
  reference: "a known-good reference",
  current: "the current state",
  constraints: "what must not change",
  stack: "the stack",
  unknowns: "the unknowns",
};

// About twenty calls each carry the whole packet, so it is far smaller than a reviewer's context.
const MAX_GIVEN_LENGTH = 200_000;
const MAX_PICTURES = 12;
const FOUND_LENGTH = { conventions: 16_000, current: 32_000, stack: 6000 };

const MANIFESTS = /^(package\.json|deno\.json|pyproject\.toml|Cargo\.toml|go\.mod|Gemfile|composer\.json|pom\.xml)$/;

export interface PacketRequest {
  options: BrainstormOptions;
  files: Files;
  /** The files that the options name are read from here. */
  head: Repository;
  trusted: Repository;
  config: Config;
  /** These files of `head` are shown as part of the current state although nobody named them. */
  implied?: string[];
}

/** Takes files in order until `room` characters are used up, and notes which were cut or left out. */
function fitFiles(files: readonly ContextFile[], label: string, room: number): Material {
  const blocks: Block[] = [];
  const short: string[] = [];
  let left = room;
  for (const { path, text } of files) {
    if (left > 0) blocks.push(textBlock(`${label}: ${path}`, clip(text, left)));
    if (text.length > left) short.push(path);
    left -= text.length;
  }
  return {
    blocks,
    notes: short.length > 0 ? [`Cut or left out of ${label}, for size: ${clip(short.join(", "), 300)}.`] : [],
  };
}

/**
 * Gathers the context that nobody named: files that the prompt cites, package manifests and the repository's standards.
 */
async function foundMaterial({ options, head, trusted, config, implied = [] }: PacketRequest): Promise<Material[]> {
  const listed = options.parts.stack?.length ? [] : (await head.list()).files.map(({ path }) => path);
  const manifests = listed.filter((path) => MANIFESTS.test(path));
  const text = [options.prompt, ...[...implied, ...manifests].map((path) => `\`${path}\``)].join("\n");
  const { standards, ...pack } = await contextPack({
    path: "",
    text,
    config,
    codebase: unchangedCodebase(head),
    trusted,
  });
  const { files: cited, notes } = await pack.readCited();
  const given = Object.values(options.parts).flat();
  const isNew = ({ path }: ContextFile): boolean => !given.includes(path);
  const isManifest = ({ path }: ContextFile): boolean => manifests.includes(path);
  return [
    fitFiles(
      cited.filter((file) => isNew(file) && !isManifest(file)),
      LABELS.current,
      FOUND_LENGTH.current,
    ),
    fitFiles(cited.filter(isManifest), LABELS.stack, FOUND_LENGTH.stack),
    fitFiles(standards.filter(isNew), "the repository's conventions", FOUND_LENGTH.conventions),
    { blocks: [], notes: [...pack.notes, ...notes] },
  ];
}

function checkSize(blocks: readonly Block[]): void {
  const length = blocks.reduce((sum, block) => sum + (block.type === "text" ? block.text.length : 0), 0);
  const pictures = blocks.filter((block) => block.type === "image").length;
  if (length <= MAX_GIVEN_LENGTH && pictures <= MAX_PICTURES) return;
  throw new UsageError({
    problem: "The brainstorm's context is too large.",
    cause: `It has ${length} characters and ${pictures} pictures; the limits are ${MAX_GIVEN_LENGTH} and ${MAX_PICTURES}.`,
    fix: "Name fewer or shorter files.",
  });
}

/**
 * Builds the packet, which is the context that every call of a brainstorm is given. Its `notes` are warnings for the
 * person.
 */
export async function contextPacket(request: PacketRequest): Promise<Material> {
  const { prompt, parts, warnings } = request.options;
  const valuesOf = (part: keyof typeof LABELS): string[] =>
    (parts[part] ?? []).map((value) => value.trim()).filter(Boolean);
  const given = await Promise.all(
    PACKET_PARTS.flatMap((part) => valuesOf(part).map((value) => materialOf(request.files, LABELS[part], value))),
  );
  checkSize(given.flatMap(({ blocks }) => blocks));
  const all = [...given, ...(await foundMaterial(request))];
  const missing = [
    valuesOf("reference").length === 0 &&
      "No reference was given (--reference), so the models must guess what good looks like.",
    valuesOf("constraints").length === 0 &&
      "No constraints were given (--constraints), so a proposal may change anything.",
  ].filter((warning) => warning !== false);
  return {
    blocks: [textBlock("the request", prompt), ...all.flatMap(({ blocks }) => blocks)],
    notes: [...warnings, ...missing, ...all.flatMap(({ notes }) => notes)],
  };
}
