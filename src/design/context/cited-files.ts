import { posix } from "node:path";
import type { FileEntry } from "../../repository/repository.js";

const CREDENTIALS =
  /(?:^|\/)(?:\.env(?!\.(?:example|sample|template)$)(?:\.[^/]*)?|\.(?:npmrc|netrc|pypirc|pgpass)|id_(?:rsa|ed25519|ecdsa)|(?:credentials|secrets?)\.(?:json|ya?ml|toml))$|\.(?:pem|key|p12|pfx|jks|tfstate|tfvars)$/i;
const NOT_FOR_READING =
  /(?:\.(?:png|jpe?g|gif|webp|svg|ico|pdf|zip|gz|woff2?|ttf|mp[34]|wasm|lock|sum|map|min\.js)|-lock\.(?:json|yaml))$/i;

/** Files that are there to hold credentials never go to a model, whatever masking would catch. */
export function holdsCredentials(path: string): boolean {
  return CREDENTIALS.test(path);
}

function namesIn(text: string): string[] {
  const words = text.match(/[\p{L}\p{M}\p{N}_@$+./-]+/gu) ?? [];
  // Paths with spaces or brackets stand in code spans and link targets.
  const enclosed = [...text.matchAll(/`([^`\n]{3,200})`|\]\(<?([^)>#\n]{3,200})/g)].map(
    (match) => match[1] ?? match[2] ?? "",
  );
  const ascii = text.match(/[\w@$+./-]+/g) ?? [];
  return [...enclosed, ...words, ...ascii]
    .filter((name) => name.length <= 300 && /[./]/.test(name))
    .map((name) => name.replaceAll("%20", " ").replace(/:\d+(?:-\d+)?$|\.+$/, ""));
}

/** The tracked files that a text names by their path, a path from its own folder, or an ending that only one has. */
export function citedFiles(path: string, text: string, files: readonly FileEntry[]): FileEntry[] {
  const byName = new Map<string, FileEntry[]>();
  for (const file of files) {
    const name = posix.basename(file.path);
    const namesakes = byName.get(name);
    if (namesakes) namesakes.push(file);
    else byName.set(name, [file]);
  }
  const cited = [...new Set(namesIn(text))].flatMap((name) => {
    const namesakes = byName.get(posix.basename(name)) ?? [];
    const paths = [name.replace(/^\.?\//, ""), posix.join(posix.dirname(path), name)];
    const exact = namesakes.find((file) => paths.includes(file.path));
    const endings = exact ? [exact] : namesakes.filter((file) => file.path.endsWith(`/${name}`));
    return endings.length === 1 ? endings : [];
  });
  return [...new Set(cited)].filter((file) => file.path !== path && !NOT_FOR_READING.test(file.path));
}
