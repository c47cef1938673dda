import { z } from "zod";
import { holdsCredentials } from "../../design/context/cited-files.js";
import { fenced } from "../../model/fence.js";
import type { Block } from "../../model/model.js";
import { UsageError } from "../../problem.js";
import type { Repository } from "../../repository/repository.js";
import { decodeText } from "../../text/decode.js";
import { maskSecrets } from "../../text/secrets.js";

/** Where the files that a person names are read from. */
export type Files = Pick<Repository, "read">;

export interface Material {
  blocks: Block[];
  notes: string[];
}

const MAX_TEXT_BYTES = 100_000;
/** 5 MB once it is base64. */
const MAX_IMAGE_BYTES = 3_700_000;
const MAX_MANIFEST_BYTES = 20_000_000;
const MAX_SCREENS = 4;
const MAX_FINDINGS = 20;

/** Narrow on purpose: "Node.js" and "stripe.com/docs" are words. */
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

async function picture(files: Files, label: string, path: string): Promise<Block[] | undefined> {
  const data = await files.read(path, MAX_IMAGE_BYTES);
  if (!data) return undefined;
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

async function evidence(files: Files, label: string, folder: string): Promise<Material | undefined> {
  const bytes = await files.read(`${folder}/manifest.json`, MAX_MANIFEST_BYTES);
  if (!bytes) return undefined;
  const { pages, findings } = parseManifest(bytes, folder);
  const screens = await Promise.all(
    pages
      .slice(0, MAX_SCREENS)
      .map(({ route, viewport, title, tiles: [first] }) =>
        first ? picture(files, `${label}: ${route} on ${viewport}, ${title}`, `${folder}/${first.path}`) : undefined,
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

async function file(files: Files, label: string, path: string): Promise<Block[] | undefined> {
  if (/\.(png|jpe?g)$/i.test(path)) return picture(files, label, path);
  const bytes = await files.read(path, MAX_TEXT_BYTES);
  if (!bytes) return undefined;
  if (holdsCredentials(path)) throw unusable(path, "Files of its kind hold credentials.", "Leave it out.");
  const text = decodeText(bytes, path);
  if (!text.trim()) throw unusable(path, "It is empty.", "Fill it in, or leave it out.");
  return [textBlock(label, text)];
}

/** What an option's value stands for: a file, a picture, a preview's evidence folder, or else its own words. */
export async function materialOf(files: Files, label: string, value: string): Promise<Material> {
  const asWords = [textBlock(label, value)];
  if (/^https?:\/\/\S+$/i.test(value)) {
    return { blocks: asWords, notes: [`${maskSecrets(value)} is not fetched: the models see only the address.`] };
  }
  if (value.length > 250 || value.includes("\n")) return { blocks: asWords, notes: [] };
  const blocks = await file(files, `${label}: ${value}`, value);
  const found = blocks ? { blocks, notes: [] } : await evidence(files, label, value.replace(/\/$/, ""));
  if (found || !MEANT_AS_PATH.test(value)) return found ?? { blocks: asWords, notes: [] };
  throw unusable(value, "There is no such file, and no preview's evidence there.", "Check the path, or use words.");
}
