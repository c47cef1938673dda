import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf, ProblemError } from "../../problem.js";
import { hashOf } from "../../text/hash.js";
import { masked } from "../credentials.js";

export interface EvidenceFolder {
  path: string;
  files(): string[];
  write(path: string, data: Buffer | string): Promise<string>;
  /**
   * Writes a file into the folder of one route. Like `write`, it returns the file's path inside the evidence folder.
   */
  save(role: "preview" | "baseline", route: string, name: string, data: Buffer | string): Promise<string>;
}

/** Names a route's folder. The name is readable, and differs between routes even where the file system ignores case. */
function folderOf(route: string): string {
  if (route === "/") return "home";
  const slug = route
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 40);
  return route === `/${slug}` && slug !== "home" ? slug : `${slug}-${hashOf(route).slice(0, 4)}`;
}

export function evidenceFolder(given: string, secrets?: RegExp): EvidenceFolder {
  const root = resolve(given);
  const files = new Set<string>();
  async function write(path: string, data: Buffer | string): Promise<string> {
    try {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), data);
    } catch (error) {
      throw new ProblemError({
        problem: `The evidence could not be written to ${given}.`,
        cause: messageOf(error),
        fix: "Choose a folder that can be written to, on a disk with room.",
      });
    }
    files.add(path);
    return path;
  }
  return {
    path: root,
    files: () => [...files].sort(),
    write,
    save: (role, route, name, data) =>
      write(
        `${role === "baseline" ? "baseline" : "pages"}/${folderOf(masked(route, secrets))}/${name}`,
        typeof data === "string" ? masked(data, secrets) : data,
      ),
  };
}
