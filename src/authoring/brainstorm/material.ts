import { z } from "zod";
import { fenced } from "../../model/fence.js";
import type { Block } from "../../model/model.js";
import { UsageError } from "../../problem.js";
import { holdsCredentials } from "../../repository/credentials.js";
import type { Repository } from "../../repository/repository.js";
import { decodeText } from "../../text/decode.js";
import { maskSecrets } from "../../text/secrets.js";

/** The source of the files that a person names in the brainstorm's options. */
export type Files = Pick<Repository, "read">;

/** Blocks for a prompt, with notes that tell the person what the models will not see. */
export interface Material {
  blocks: Block[];
  notes: string[];
}

const MAX_TEXT_BYTES = 100_000;
/** A picture of this size takes about 5 MB once it is encoded as base64. */
const MAX_IMAGE_BYTES = 3_700_000;
const MAX_MANIFEST_BYTES = 20_000_000;
const MAX_SCREENS = 4;
const MAX_FINDINGS = 20;

/**
 * Matches a value that must be a path, so that a missing file is an error. The pattern is narrow on purpose: "Node.js"
 * and "stripe.com/docs" are ordinary words.
 */
const MEANT_AS_PATH = /^(\.{0,2}\/\S*|\S+\.(mdx?|txt|json|ya?ml|toml|html|css|tsx?|py|go|rs|png|jpe?g))$/i;

const manifestSchema = z.object({
  pages: z.array(
    z.object({
      route: z.string(),
      viewport: z.string(),
      title: z.string(),
      tiles: z.array(z.object({ path: z.string().regex(/^(?!.*\.\.[/\\]).+\.jpe?g$/) })),
    }),
  ),
  findings: z.array(z.object({ severity: z.string(), title: z.string() })),
});

export function textBlock(label: string, text: string): Block {
  return { type: "text", text: fenced(label, maskSecrets(text)) };
}

function unusable(name: string, cause: string, fix: string): UsageError {
  return new UsageError({ problem: `${name} cannot go into the brainstorm.`, cause, fix });
}

async function readPicture(files: Files, label: string, path: string): Promise<Block[] | undefined> {
  const data = await files.read(path, MAX_IMAGE_BYTES);
  if (!data) return undefined;
  // The format is read from the first byte of the file's signature, because an extension can be wrong.
  const mediaType = data[0] === 0x89 ? "image/png" : data[0] === 0xff ? "image/jpeg" : undefined;
  if (!mediaType) throw unusable(path, "It is not a PNG or JPEG picture.", "Save it as one.");
  return [textBlock(label, "See the picture that follows."), { type: "image", mediaType, data }];
}

function parseManifest(bytes: Uint8Array, folder: string): z.infer<typeof manifestSchema> {
  try {
    return manifestSchema.parse(JSON.parse(decodeText(bytes, folder)));
  } catch {
    const fix = "Name the evidence folder that `design-gate panel` wrote, or a file.";
    throw unusable(folder, "Its manifest.json is damaged, or is not a preview's evidence.", fix);
  }
}

/** Reads the first screens and the findings from a folder that `design-gate panel` wrote, if `folder` is one. */
async function readEvidence(files: Files, label: string, folder: string): Promise<Material | undefined> {
  const bytes = await files.read(`${folder}/manifest.json`, MAX_MANIFEST_BYTES);
  if (!bytes) return undefined;
  const { pages, findings } = parseManifest(bytes, folder);
  const screens = await Promise.all(
    pages
      .slice(0, MAX_SCREENS)
      .map(({ route, viewport, title, tiles: [first] }) =>
        first
          ? readPicture(files, `${label}: ${route} on ${viewport}, ${title}`, `${folder}/${first.path}`)
          : undefined,
      ),
  );
  const shown = screens.filter((screen) => screen !== undefined);
  const faults = findings.slice(0, MAX_FINDINGS).map(({ severity, title }) => `- ${severity}: ${title}`);
  const isWhole = shown.length === pages.length && faults.length === findings.length;
  const share = `${shown.length} of ${pages.length} first screens and ${faults.length} of ${findings.length} findings`;
  return {
    blocks: [...shown.flat(), textBlock(`${label}: measured faults`, faults.join("\n") || "None.")],
    notes: isWhole ? [] : [`From ${folder}, the models saw ${share}.`],
  };
}

async function readNamedFile(files: Files, label: string, path: string): Promise<Block[] | undefined> {
  if (/\.(png|jpe?g)$/i.test(path)) return readPicture(files, label, path);
  const bytes = await files.read(path, MAX_TEXT_BYTES);
  if (!bytes) return undefined;
  if (holdsCredentials(path)) throw unusable(path, "Files of its kind hold credentials.", "Leave it out.");
  const text = decodeText(bytes, path);
  if (!text.trim()) throw unusable(path, "It is empty.", "Fill it in, or leave it out.");
  return [textBlock(label, text)];
}

/**
 * Loads what an option's value names: a text file, a picture or a preview's evidence folder. Any other value is passed
 * to the models as it was typed.
 */
export async function materialOf(files: Files, label: string, value: string): Promise<Material> {
  const asWords = [textBlock(label, value)];
  if (/^https?:\/\/\S+$/i.test(value)) {
    return { blocks: asWords, notes: [`${maskSecrets(value)} is not fetched: the models see only the address.`] };
  }
  if (value.length > 250 || value.includes("\n")) return { blocks: asWords, notes: [] };
  const blocks = await readNamedFile(files, `${label}: ${value}`, value);
  const found = blocks ? { blocks, notes: [] } : await readEvidence(files, label, value.replace(/\/$/, ""));
  if (found || !MEANT_AS_PATH.test(value)) return found ?? { blocks: asWords, notes: [] };
  throw unusable(value, "There is no such file, and no preview's evidence there.", "Check the path, or use words.");
}
