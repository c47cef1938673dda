import { readdirSync, readFileSync, statSync } from "node:fs";

const FOLDER = "test/released/fixtures/50378bf";

export const releasedText = (path: string) => readFileSync(`${FOLDER}/${path}`, "utf8");
export const releasedJson = (path: string) => JSON.parse(releasedText(path));

/** The text of every file under one folder of the fixtures, by its path inside that folder. */
export function releasedFiles(folder: string): Record<string, string> {
  const paths = readdirSync(`${FOLDER}/${folder}`, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(`${FOLDER}/${folder}/${path}`).isFile());
  return Object.fromEntries(files.map((path) => [path, releasedText(`${folder}/${path}`)]));
}

/** What the release had and today lacks. Whatever was added since is of no concern. */
export function lost<T>(released: T[], today: T[]) {
  return released.filter((item) => !today.includes(item));
}
