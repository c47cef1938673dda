import { type BrainstormOptions, PACKET_PARTS } from "../../config/brainstorm-options.js";
import type { Config } from "../../config/schema.js";
import { type ContextFile, contextPack } from "../../design/context/pack.js";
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
  head: Repository;
  trusted: Repository;
  config: Config;
  /** Files of `head` that are part of the current state although nobody named them. */
  implied?: string[];
}

/** Files in their order until the room is used up. */
function within(files: readonly ContextFile[], label: string, room: number): Material {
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

async function foundMaterial({ options, head, trusted, config, implied = [] }: PacketRequest): Promise<Material[]> {
  const listed = options.parts.stack?.length ? [] : (await head.list()).files.map(({ path }) => path);
  const manifests = listed.filter((path) => MANIFESTS.test(path));
  const text = [options.prompt, ...[...implied, ...manifests].map((path) => `\`${path}\``)].join("\n");
  const { standards, cited, notes } = await contextPack({ path: "", text, config, head, trusted });
  const given = Object.values(options.parts).flat();
  const isNew = ({ path }: ContextFile): boolean => !given.includes(path);
  const isManifest = ({ path }: ContextFile): boolean => manifests.includes(path);
  return [
    within(
      cited.filter((file) => isNew(file) && !isManifest(file)),
      LABELS.current,
      FOUND_LENGTH.current,
    ),
    within(cited.filter(isManifest), LABELS.stack, FOUND_LENGTH.stack),
    within(standards.filter(isNew), "the repository's conventions", FOUND_LENGTH.conventions),
    // The packet has no file tree, so whether that was folded is of no interest.
    { blocks: [], notes: notes.filter((note) => !note.startsWith("The tree")) },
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

/** What every call of a brainstorm is told. `notes` are warnings for the person. */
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
