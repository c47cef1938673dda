// Draws the pictures of findings and of changes that the reports show, and saves them in the evidence folder.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Finding } from "../../findings/finding.js";
import { changeCrops, findingCrop } from "../../report/panel/crop.js";
import type { Evidence } from "../evidence.js";
import type { PreviewResult } from "../review-request.js";
import { type Bitmap, painterIn } from "./pictures/bitmap.js";
import { encodePng } from "./pictures/png.js";
import { sideBySide } from "./pictures/side-by-side.js";

/** Each picture costs a request to GitHub. The HTML report has pictures of the rest. */
const MAX_PICTURES = { findings: 10, changes: 20 };

interface Saved {
  path: string;
  data: Uint8Array;
}

async function save(folder: string, subfolder: string, id: string, picture: Bitmap): Promise<Saved> {
  const [path, data] = [`${subfolder}/${id.replace(/[^\w-]/g, "_")}.png`, encodePng(picture)];
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), data);
  return { path, data };
}

/** Saves a picture of the finding's element, outlined. Returns undefined when no tile shows any of its places. */
export async function markFinding(
  { folder, pages }: Evidence,
  finding: Finding,
  paint = painterIn(folder),
): Promise<Saved | undefined> {
  const found = findingCrop(pages, finding);
  return found && save(folder, "marked", finding.id, await paint(found.crop));
}

export async function savePictures(
  evidence: Evidence,
  findings: readonly Finding[],
): Promise<Required<Pick<PreviewResult, "screenshots" | "changePictures">>> {
  const { folder, baseline } = evidence;
  const paint = painterIn(folder);
  const screenshots = [];
  for (const finding of findings.slice(0, MAX_PICTURES.findings)) {
    const saved = await markFinding(evidence, finding, paint);
    if (saved) screenshots.push({ findingId: finding.id, ...saved });
  }
  const changePictures = [];
  for (const change of baseline?.changes.slice(0, MAX_PICTURES.changes) ?? []) {
    const parts = changeCrops(change);
    if (parts.length === 0) continue;
    const saved = await save(folder, "changes", change.id, await sideBySide(parts, paint));
    changePictures.push({ changeId: change.id, ...saved });
  }
  return { screenshots, changePictures };
}
