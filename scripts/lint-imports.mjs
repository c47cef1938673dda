// Holds the source to its shape. The diagram in docs/architecture.md is the rule for the top-level folders, so the
// page cannot drift from the code. An argument names another project root, which the tests use.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const MAX_FILES_IN_FOLDER = 25;
/** Each of these libraries is known to one folder alone. */
const LIBRARY_OWNERS = [
  [/^@octokit\//, "github"],
  [/^playwright(-core)?$/, "preview"],
  [/^(@anthropic-ai\/|openai(\/|$))/, "model"],
];

const root = process.argv[2] ?? ".";
const read = (path) => readFileSync(join(root, path), "utf8");
const files = readdirSync(join(root, "src"), { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"));
const imports = files.flatMap((file) =>
  [...read(`src/${file}`).matchAll(/\b(?:from|import)[ (]\s*"([^"\s]+)"/g)].map(([, name]) => ({ file, name })),
);

/** The two sibling folders that an import crosses. A folder's own files and its subfolders may import each other. */
function crossingOf({ file, name }) {
  if (!name.startsWith(".")) return [];
  const [from, to] = [file, posix.join(posix.dirname(file), name)].map((path) => path.split("/").slice(0, -1));
  // The few files directly under src/ are below every folder, so their imports count too.
  if (from.length === 0 && to.length > 0) return [{ file, from: "src", to: to[0] }];
  const depth = from.findIndex((folder, at) => folder !== to[at]);
  if (depth < 0 || depth >= to.length) return [];
  return [{ file, from: from.slice(0, depth + 1).join("/"), to: to.slice(0, depth + 1).join("/") }];
}

function leadsTo(edges, start, goal) {
  const reached = new Set([start]);
  for (const folder of reached) for (const { from, to } of edges) if (from === folder) reached.add(to);
  return reached.has(goal);
}

const crossings = imports.flatMap(crossingOf);
const arrows = [...read("docs/architecture.md").matchAll(/^ +([\w-]+) --> (.+)$/gm)].flatMap(([, from, targets]) =>
  targets.split(" & ").map((to) => ({ from, to })),
);
const folders = files.map((file) => posix.dirname(file));

const faults = [
  ...crossings
    .filter(({ from, to }) => !from.includes("/") && !leadsTo(arrows, from, to))
    .map(({ file, from, to }) => `src/${file} imports ${to}/, but no arrows lead there from ${from}/ in the diagram.`),
  ...crossings
    .filter(({ from, to }) => from.includes("/") && leadsTo(crossings, to, from))
    .map(({ file, from, to }) => `src/${file} imports ${to}/, which imports ${from}/ back.`),
  ...arrows
    .filter(({ from, to }) => !crossings.some((crossing) => crossing.from === from && crossing.to === to))
    .map(({ from, to }) => `The diagram has an arrow from ${from}/ to ${to}/, but there is no such import.`),
  ...arrows
    .filter(({ from, to }) => leadsTo(arrows, to, from))
    .map(({ from, to }) => `The diagram's arrow from ${from}/ to ${to}/ is part of a cycle.`),
  ...imports.flatMap(({ file, name }) =>
    LIBRARY_OWNERS.filter(([library, owner]) => library.test(name) && !file.startsWith(`${owner}/`)).map(
      ([, owner]) => `src/${file} imports ${name}, which only src/${owner}/ may know.`,
    ),
  ),
  ...[...new Set(folders)]
    .filter((folder) => folders.filter((each) => each === folder).length > MAX_FILES_IN_FOLDER)
    .map((folder) => `src/${folder}/ has more than ${MAX_FILES_IN_FOLDER} files. Group some of them in a subfolder.`),
];

if (faults.length > 0) {
  console.error(`${[...new Set(faults)].join("\n")}\nSee "Folders" in docs/architecture.md.`);
  process.exitCode = 1;
}
