// Gives reviewers the mock-ups and diagrams that a document embeds. They come from the change's own files, never from
// another site.
import { posix } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import type { Block, ImageType } from "../../model/model.js";
import { ProblemError } from "../../problem.js";
import type { FileEntry, Repository } from "../../repository/repository.js";
import { counted } from "../../text/counted.js";
import { decodeText } from "../../text/decode.js";
import { maskSecrets } from "../../text/secrets.js";
import type { Document } from "../document.js";
import { blockOf, data } from "../material.js";
import { listed } from "./read-files.js";

const MAX_IMAGES = 6;
/** The APIs take 5 MB for an image once it is in base64. */
const MAX_IMAGE_BYTES = 3_500_000;
/** No API takes SVG as an image, so a small one goes as its source. */
const MAX_SVG_BYTES = 30_000;

/** The type is read from the first bytes, because the APIs refuse an image whose name and content disagree. */
const SIGNATURES: [ImageType, RegExp][] = [
  ["image/png", /^\x89PNG/],
  ["image/jpeg", /^\xff\xd8\xff/],
  ["image/gif", /^GIF8/],
  ["image/webp", /^RIFF.{4}WEBP/s],
];

function pathOf(document: Document, target: string): string {
  const name = unescapeUrl(target.replace(/[?#].*/, ""));
  return (name.startsWith("/") ? name.slice(1) : posix.join(posix.dirname(document.path), name)).normalize();
}

async function blocksOf(head: Repository, { path }: FileEntry): Promise<Block[]> {
  const isSvg = /\.svg$/i.test(path);
  try {
    const bytes = await head.read(path, isSvg ? MAX_SVG_BYTES : MAX_IMAGE_BYTES);
    if (bytes && isSvg) return blockOf(data(`image in the document, as SVG: ${path}`, decodeText(bytes, path)));
    const start = Buffer.from(bytes?.subarray(0, 12) ?? []).toString("latin1");
    const mediaType = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
    if (!bytes || !mediaType) return [];
    return [...blockOf(data("image in the document", path)), { type: "image", mediaType, data: bytes, optional: true }];
  } catch (error) {
    if (error instanceof ProblemError) return [];
    throw error;
  }
}

export async function embeddedImages(
  documents: readonly Document[],
  head: Repository,
): Promise<{ blocks: Block[]; notes: string[] }> {
  const targets = documents.flatMap((document) =>
    document.links
      .filter(({ image, target }) => image && !/^(?:[a-z]+:|\/\/)/i.test(target))
      .map(({ target }) => pathOf(document, target)),
  );
  if (targets.length === 0) return { blocks: [], notes: [] };
  const { files } = await head.list();
  const images = [...new Set(targets)].flatMap(
    (path) => files.find((file) => file.path.normalize() === path && !file.isLink) ?? [],
  );
  const blocks = await Promise.all(images.slice(0, MAX_IMAGES).map((image) => blocksOf(head, image)));
  const leftOut = images.filter((_, at) => !blocks[at]?.length).map(({ path }) => maskSecrets(path));
  const why = `too large, of another format or past the first ${MAX_IMAGES}`;
  return {
    blocks: blocks.flat(),
    notes:
      leftOut.length > 0
        ? [`Reviewers did not get ${counted(leftOut.length, "image")} (${why}): ${listed(leftOut)}.`]
        : [],
  };
}
