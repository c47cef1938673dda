// Builds the shop, as it is or with one variant's edits. The edits are made in a copy, so the source never changes.
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { harmless } from "./variants/harmless.mjs";
import { regressions } from "./variants/regressions.mjs";
import { removals } from "./variants/removals.mjs";

export const variants = [...regressions, ...removals, ...harmless];

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Writes `index.html` and `assets/` into `outFolder`. A server must answer every route with that `index.html`. */
export async function buildShop(outFolder, variantName) {
  const variant = variants.find(({ name }) => name === variantName);
  if (variantName !== undefined && !variant) {
    throw new Error(
      `The shop has no variant named "${variantName}". Choose one from \`node examples/shop/build.mjs --list\`.`,
    );
  }
  const source = await mkdtemp(join(tmpdir(), "shop-"));
  try {
    await cp(fromHere("src"), source, { recursive: true });
    for (const edit of variant?.edits ?? []) await applyEdit(source, edit, variantName);
    await bundle(source, resolve(outFolder));
  } finally {
    await rm(source, { recursive: true });
  }
}

async function applyEdit(source, { file, from, to, create }, variantName) {
  const path = join(source, file);
  if (create !== undefined) return writeFile(path, create, { flag: "wx" });
  const parts = (await readFile(path, "utf8")).split(from);
  if (parts.length !== 2) {
    throw new Error(
      `The variant "${variantName}" does not apply, because src/${file} has ${parts.length - 1} matches of ` +
        `${JSON.stringify(from)}. Change its edit in examples/shop/variants/ so that it matches once.`,
    );
  }
  await writeFile(path, parts.join(to));
}

async function bundle(source, outFolder) {
  const { outputFiles } = await build({
    absWorkingDir: source,
    nodePaths: [fromHere("../../node_modules")],
    entryPoints: ["main.jsx"],
    entryNames: "[name]-[hash]",
    outdir: "assets",
    bundle: true,
    minify: true,
    format: "esm",
    jsx: "automatic",
    write: false,
    logLevel: "silent",
  });
  await mkdir(join(outFolder, "assets"), { recursive: true });
  for (const { path, contents } of outputFiles) await writeFile(join(outFolder, "assets", basename(path)), contents);
  const address = (extension) => `/assets/${basename(outputFiles.find(({ path }) => path.endsWith(extension)).path)}`;
  const page = await readFile(join(source, "index.html"), "utf8");
  await writeFile(
    join(outFolder, "index.html"),
    page.replace("%STYLES%", address(".css")).replace("%SCRIPT%", address(".js")),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [target, variantName] = process.argv.slice(2);
  try {
    if (target === "--list") {
      for (const { name, kind, description } of variants)
        console.log(`${kind.padEnd(11)}${name.padEnd(28)}${description}`);
    } else if (!target || target.startsWith("-")) {
      throw new Error("Name the folder to build into: node examples/shop/build.mjs FOLDER [VARIANT], or use --list.");
    } else {
      await buildShop(target, variantName);
    }
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
